#include "showing.h"
#include "worlds/caverns/caverns.h"
#include <stdlib.h>
int main(int, char **v) {
    showing_of((Outing){&CAVERN_RULES, atoi(v[1]), atoi(v[2]), 0, atoi(v[3]), atoi(v[4]), 400});
}
