/* The studio on a running game. Link Ebertan::studio, or libebertan_studio. A game that does not has none of
   it.

   Errors are as in ebertan.h. Call all of these on the thread that ticks the world, between ticks. */
#ifndef EBERTAN_STUDIO_H
#define EBERTAN_STUDIO_H

#include <ebertan/ebertan.h>

#ifdef EBT_BUILDING_STUDIO
#define EBT_STUDIO_API EBT_EXPORT
#else
#define EBT_STUDIO_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ebt_studio ebt_studio;

/* Starts to serve the studio's page for this world, on 127.0.0.1 and on threads of its own. A `port` of 0 takes
   any. The world may be empty, and may load again later. From now on it keeps a history; see
   ebt_world_keep_history. */
EBT_STUDIO_API ebt_status ebt_studio_open(ebt_world* world, uint32_t port, ebt_studio** studio);

/* What to open in a browser, with the token that lets it in. It lasts as long as the studio. */
EBT_STUDIO_API const char* ebt_studio_address(const ebt_studio* studio);

/* Once a frame, also while the game is paused. It answers the page, and while one is open it takes up edited
   files. So it ends the life of every array and text that the world has given. */
EBT_STUDIO_API ebt_status ebt_studio_serve(ebt_studio* studio);

/* For a world with no map: the level's floors, stairs and walls, which the page draws as a plan of each floor.
   `corners` has three for each triangle, and is copied. It takes up to 200,000 triangles, and replaces the
   last. */
EBT_STUDIO_API ebt_status ebt_studio_show_level(ebt_studio* studio, const ebt_point* corners,
                                                uint32_t corner_count);

/* 1 while the page shows a moment of the past, as after a breakpoint. The game runs on, unless it chooses to
 * wait. */
EBT_STUDIO_API uint32_t ebt_studio_is_paused(const ebt_studio* studio);

/* Before the world is destroyed. Null does nothing. */
EBT_STUDIO_API void ebt_studio_close(ebt_studio* studio);

#ifdef __cplusplus
}
#endif

#endif
