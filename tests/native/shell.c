#define _XOPEN_SOURCE 700 // NOLINT: the standard way to ask for mkdtemp and nftw.
#define _DARWIN_C_SOURCE  // NOLINT: macOS hides mkdtemp without it.
#include "shell.h"

#include <ftw.h>
#include <string.h>
#include <sys/wait.h>

#include "check.h"
#include "cli/files.h"

enum { MOST_OUTPUT = 1 << 20 };

static char directory[] = "/tmp/plumb-test-XXXXXX";
static char *outputs[2];

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void clean_up(void) {
    nftw(directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

const char *shell_path(const char *name) {
    static char path[512];
    if (!path[0]) CHECK(mkdtemp(directory) && atexit(clean_up) == 0);
    snprintf(path, sizeof path, "%s/%s", directory, name);
    return path;
}

void shell_write(const char *name, const char *text) {
    CHECK(file_write(shell_path(name), text, strlen(text)));
}

Ran shell_plumb(const char *arguments) {
    char command[2048];
    snprintf(command, sizeof command, "cd %s && '%s' >.out 2>.err %s", shell_path(""),
             PLUMB_COMMAND, arguments);
    int status =
        system(command); // NOLINT(bugprone-command-processor): it is the test's own command.
    for (int i = 0; i < 2; i++) {
        free(outputs[i]);
        outputs[i] = file_read(shell_path(i ? ".err" : ".out"), MOST_OUTPUT, &(size_t){0});
    }
    CHECK_THAT(WIFEXITED(status), "plumb %s crashed: %s", arguments, outputs[1]);
    return (Ran){WEXITSTATUS(status), outputs[0], outputs[1]};
}

void shell_check_refuses(const char *arguments, int status, const char *words) {
    Ran ran = shell_plumb(arguments);
    CHECK_THAT(ran.status == status && strstr(ran.err, words), "plumb %s: exit %d, and said: %s",
               arguments, ran.status, ran.err);
}
