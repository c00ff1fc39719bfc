/* The shipped plugins as a static library, Ebertan::behaviours, for platforms that cannot load libraries. It
   contains the native plugins, and Lua 5.4 if the build found it. */
#ifndef EBERTAN_BEHAVIOURS_H
#define EBERTAN_BEHAVIOURS_H

#include <ebertan/ebertan.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Registers each of those plugins with ebt_world_register. Call it once, on a world that was created with
   `no_libraries`. */
ebt_status ebt_world_register_shipped(ebt_world* world);

#ifdef __cplusplus
}
#endif

#endif
