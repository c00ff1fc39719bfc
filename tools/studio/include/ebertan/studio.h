/* Attaches the studio to a running game. Link Ebertan::studio, or libebertan_studio. A game that does not link
   it contains none of the studio's code.

   Errors are reported as in ebertan.h. Call all of these functions between ticks, on the thread that ticks the
   world. */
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

/* Starts to serve the studio's web page for this world on 127.0.0.1, using the studio's own threads. A `port`
   of 0 picks any free port. The world may be empty, and may be loaded again later. From now on the world keeps
   a history; see ebt_world_keep_history. */
EBT_STUDIO_API ebt_status ebt_studio_open(ebt_world* world, uint32_t port, ebt_studio** studio);

/* Returns the address to open in a browser, including its access token. Valid until the studio is closed. */
EBT_STUDIO_API const char* ebt_studio_address(const ebt_studio* studio);

/* Call this once a frame, also while the game is paused. It answers the page's requests, and reloads edited
   files while a page is open. So it invalidates every array and string that the world has returned. */
EBT_STUDIO_API ebt_status ebt_studio_serve(ebt_studio* studio);

/* For a world with no map: passes the triangles of the level's floors, stairs and walls, which the page draws
   as a plan of each floor. `corners` has three points for each triangle, and is copied. There may be up to
   200,000 triangles. They replace those of any earlier call. */
EBT_STUDIO_API ebt_status ebt_studio_show_level(ebt_studio* studio, const ebt_point* corners,
                                                uint32_t corner_count);

/* Returns 1 while the page shows a moment in the past, for example after a breakpoint. The game keeps running
   unless it checks this and waits. */
EBT_STUDIO_API uint32_t ebt_studio_is_paused(const ebt_studio* studio);

/* Call this before the world is destroyed. Null does nothing. */
EBT_STUDIO_API void ebt_studio_close(ebt_studio* studio);

#ifdef __cplusplus
}
#endif

#endif
