#include "worlds/vault/gen/pieces.h"

// clang-format off
const Piece PIECES[] = {
    // A chicane.
    {PIECE_STRAIGHT, 1, .risky = true, .rows = {
        "        ",
        "        ",
        "    OO  ",
        "        ",
        "        ",
        "  OO    ",
        "        ",
        "        "}},
    // A causeway.
    {PIECE_STRAIGHT, 1, .risky = true, .rows = {
        "        ",
        "        ",
        "#XX  XX#",
        "#XX  XX#",
        "#XX  XX#",
        "#XX  XX#",
        "        ",
        "        "}},
    // A gate of spikes.
    {PIECE_STRAIGHT, 1, .risky = true, .rows = {
        "        ",
        "        ",
        " ^^  ^^ ",
        "        ",
        "        ",
        " ^^  ^^ ",
        "        ",
        "        "}},
    // A hop over sand.
    {PIECE_STRAIGHT, 2, .rows = {
        "        ",
        "        ",
        " :::::: ",
        " :::::: ",
        " :::::: ",
        "   MM   ",
        "        ",
        "        "}},
    // A leap, with a slow way round.
    {PIECE_STRAIGHT, 2, .risky = true, .rows = {
        "        ",
        "#      #",
        "#      #",
        "#:XXXX:#",
        "#:XXXX:#",
        "# MMMM #",
        "#      #",
        "        "}},
    // Downhill.
    {PIECE_STRAIGHT, 2, .fast = true, .rows = {
        "        ",
        "  nnnn  ",
        "  nnnn  ",
        "  nnnn  ",
        "  nnnn  ",
        "  nnnn  ",
        "  nnnn  ",
        "        "}},
    // A boost.
    {PIECE_STRAIGHT, 3, .fast = true, .rows = {
        "        ",
        "        ",
        "        ",
        "        ",
        "        ",
        "   AA   ",
        "        ",
        "        "}},
    // A boost beside a hole.
    {PIECE_STRAIGHT, 3, .risky = true, .fast = true, .rows = {
        "        ",
        "        ",
        "     O  ",
        "        ",
        "        ",
        "  O A   ",
        "        ",
        "        "}},
    // A boosted leap over sand.
    {PIECE_STRAIGHT, 3, .fast = true, .rows = {
        "        ",
        " :::::: ",
        " :::::: ",
        " :::::: ",
        " :::::: ",
        "   MM   ",
        "   AA   ",
        "        "}},
    // An ice rink.
    {PIECE_STRAIGHT, 4, .risky = true, .rows = {
        "        ",
        " ~~~~~~ ",
        " ^~~~~^ ",
        " ~~~~~~ ",
        " ~~~~~~ ",
        " ^~~~~^ ",
        " ~~~~~~ ",
        "        "}},
    // A swept bend.
    {PIECE_BEND, 1, .rows = {
        "########",
        "###/    ",
        "##/     ",
        "#/      ",
        "#       ",
        "#       ",
        "#       ",
        "        "}},
    // A banked bend.
    {PIECE_BEND, 2, .rows = {
        "########",
        "###/sss ",
        "##/sss  ",
        "#/e     ",
        "#ee     ",
        "#ee     ",
        "#e      ",
        "        "}},
    // A banked bend with a boost out of it.
    {PIECE_BEND, 3, .fast = true, .rows = {
        "########",
        "###/sss ",
        "##/sss  ",
        "#/e   > ",
        "#ee   > ",
        "#ee     ",
        "#e      ",
        "        "}},
    // A bend of ice.
    {PIECE_BEND, 4, .rows = {
        "########",
        "###/~~~ ",
        "##/~~~~ ",
        "#/~~~~~ ",
        "#~~~~~~ ",
        "#~~~~~~ ",
        "#~~~~~~ ",
        "        "}},
    // A drop beyond the bend.
    {PIECE_BEND, 1, .risky = true, .rows = {
        "########",
        " XXXXXX ",
        " XXXXX  ",
        "        ",
        "        ",
        "        ",
        "        ",
        "        "}},
    // Spikes beyond it.
    {PIECE_BEND, 1, .risky = true, .rows = {
        "########",
        " ^^^^^^ ",
        "     ^  ",
        "        ",
        "        ",
        "        ",
        "        ",
        "        "}},
    // A drop on the way out.
    {PIECE_BEND, 1, .risky = true, .rows = {
        "        ",
        "     XX ",
        "     XX ",
        "        ",
        "        ",
        "        ",
        "        ",
        "        "}},
    // Spikes on the way out.
    {PIECE_BEND, 1, .risky = true, .rows = {
        "        ",
        "     ^^ ",
        "     ^^ ",
        "        ",
        "        ",
        "        ",
        "        ",
        "        "}},
    // Sand, and then a drop.
    {PIECE_BEND, 2, .risky = true, .rows = {
        "########",
        " XXXXXX ",
        " ::XXXX ",
        "        ",
        "        ",
        "        ",
        "        ",
        "        "}},
    // Ice, and then a drop.
    {PIECE_BEND, 4, .risky = true, .rows = {
        "########",
        " XXXXXX ",
        " ~~~~XX ",
        "  ~~~   ",
        "  ~~~   ",
        "        ",
        "        ",
        "        "}},
    // A chute.
    {PIECE_TUNNEL, 2, .fast = true, .rows = {
        "        ",
        "   nn   ",
        "   nn   ",
        "   nn   ",
        "   nn   ",
        "   nn   ",
        "   nn   ",
        "        "}},
    // A gun barrel.
    {PIECE_TUNNEL, 3, .fast = true, .rows = {
        "        ",
        "        ",
        "        ",
        "        ",
        "        ",
        "   AA   ",
        "        ",
        "        "}},
    // A frozen pipe.
    {PIECE_TUNNEL, 4, .rows = {
        "   ~~   ",
        "   ~~   ",
        "   ~~   ",
        "   ~~   ",
        "   ~~   ",
        "   ~~   ",
        "   ~~   ",
        "   ~~   "}},
    // The plank.
    {PIECE_SHORT_CUT, 1, .risky = true, .rows = {
        "###..###",
        "#XX..XX#",
        "#XX$XXX#",
        "#XX.XXX#",
        "#XX.XXX#",
        "#XX$XXX#",
        "#XX..XX#",
        "###..###"}},
    // The slalom.
    {PIECE_SHORT_CUT, 1, .risky = true, .rows = {
        "###..###",
        "##....##",
        "##..OO##",
        "##$...##",
        "##...$##",
        "##OO..##",
        "##....##",
        "###..###"}},
    // The thicket.
    {PIECE_SHORT_CUT, 1, .risky = true, .rows = {
        "###..###",
        "#^...^^#",
        "#^$.^.^#",
        "#^....^#",
        "#^....^#",
        "#^.^.$^#",
        "#^^...^#",
        "###..###"}},
    // The leap.
    {PIECE_SHORT_CUT, 2, .risky = true, .rows = {
        "###..###",
        "#XX..XX#",
        "#XXXXXX#",
        "#XXXXXX#",
        "#XXXXXX#",
        "#XXMMXX#",
        "#XX$$XX#",
        "###..###"}},
    // The ford.
    {PIECE_SHORT_CUT, 2, .risky = true, .rows = {
        "###..###",
        "#X....X#",
        "#X44$XX#",
        "#X444XX#",
        "#XX666X#",
        "#XX$66X#",
        "#X....X#",
        "###..###"}},
    // The camber.
    {PIECE_SHORT_CUT, 2, .risky = true, .rows = {
        "###..###",
        "#XX..XX#",
        "#XXeeXX#",
        "#XX$$XX#",
        "#XXwwXX#",
        "#XXwwXX#",
        "#XX..XX#",
        "###..###"}},
    // The catapult.
    {PIECE_SHORT_CUT, 3, .risky = true, .rows = {
        "###..###",
        "#XXXXXX#",
        "#XXXXXX#",
        "#XXXXXX#",
        "#XXXXXX#",
        "#XXMMXX#",
        "#XXAAXX#",
        "###$$###"}},
    // The conveyors.
    {PIECE_SHORT_CUT, 3, .risky = true, .rows = {
        "###..###",
        "#XX$.XX#",
        "#XXllXX#",
        "#XXllXX#",
        "#XXrrXX#",
        "#XXrrXX#",
        "#XX.$XX#",
        "###..###"}},
    // The glacier.
    {PIECE_SHORT_CUT, 4, .risky = true, .rows = {
        "###..###",
        "#XX$.XX#",
        "#XX~~XX#",
        "#XX~~~X#",
        "#XXX~~X#",
        "#XX~~~X#",
        "#XX.$XX#",
        "###..###"}},
    // The thin crust.
    {PIECE_SHORT_CUT, 4, .risky = true, .rows = {
        "###..###",
        "#XX$.XX#",
        "#XXxXXX#",
        "#XXxxXX#",
        "#XXxxXX#",
        "#XXXxXX#",
        "#XX.$XX#",
        "###..###"}},
    // The stepping stone.
    {PIECE_SHORT_CUT, 5, .risky = true, .rows = {
        "###..###",
        "#XX$$XX#",
        "#XX11XX#",
        "#XX11XX#",
        "#XX11XX#",
        "#XX11XX#",
        "#XX..XX#",
        "###..###"}},
};
// clang-format on

const int PIECE_COUNT = COUNT_OF(PIECES);
