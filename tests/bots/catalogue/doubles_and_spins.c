// process-limit: 256
#include <time.h>
#include <unistd.h>

int main(void) {
  const time_t end = time(0) + 5;
  for (int doubling = 0; doubling < 10 && time(0) < end; ++doubling) fork();
  while (time(0) < end) {
  }
}
