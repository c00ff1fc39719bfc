// .NET turns a null reference or a division by zero into an exception by handling its signal. In the usual
// main, doctest takes those signals for itself at the start of each test.
#define DOCTEST_CONFIG_NO_POSIX_SIGNALS
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
