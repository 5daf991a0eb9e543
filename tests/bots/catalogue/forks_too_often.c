// process-limit: 256
#include <unistd.h>

int main(void) {
  for (int i = 0; i < 400 && fork() > 0; ++i) {
  }
  sleep(5);
}
