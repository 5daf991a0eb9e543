// timeout: 0.5 s
#include <sched.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

int main(void) {
  const time_t end = time(0) + 10;
  signal(SIGCHLD, SIG_IGN);
  if (fork() != 0) {
    while (time(0) < end) sched_yield();
    return 0;
  }
  do {
    while (clock() < CLOCKS_PER_SEC / 2000) {
    }
  } while (time(0) < end && fork() == 0);
}
