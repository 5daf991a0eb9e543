// build-error: oops
int main(void) { return oops; }
