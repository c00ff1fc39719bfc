#include <ebertan/ebertan.h>

const char* ebt_version() {
    return EBERTAN_VERSION;
}
