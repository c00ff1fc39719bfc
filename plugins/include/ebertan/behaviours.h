/* The shipped plugins as a static library, Ebertan::behaviours, for platforms that cannot load any. It has
   the native ones, and Lua 5.4 if that was found. */
#ifndef EBERTAN_BEHAVIOURS_H
#define EBERTAN_BEHAVIOURS_H

#include <ebertan/ebertan.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Passes each of them to ebt_world_register. Call it once, on a world that was made with `no_libraries`. */
ebt_status ebt_world_register_shipped(ebt_world* world);

#ifdef __cplusplus
}
#endif

#endif
