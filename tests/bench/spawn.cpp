// The floor for one match: start a program and wait for it, N times. Usage: spawn N PROGRAM [ARGUMENT...]
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  for (long left = std::strtol(argv[1], nullptr, 10); left > 0; --left) {
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, argv[2], nullptr, nullptr, argv + 2, environ) != 0) return 1;
    if (waitpid(child, &status, 0) < 0 || status != 0) return 1;
  }
}
