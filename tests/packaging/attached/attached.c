/* Plays the shipped scenario for a second, prints the studio's address, and serves that until it is ended. */
#include <ebertan/studio.h>

#include <stdio.h>

int main(void) {
    ebt_world* world = NULL;
    ebt_studio* studio = NULL;
    ebt_status status = ebt_world_create(NULL, &world);
    status = status == EBT_OK ? ebt_world_load(world, "ebertan", NULL) : status;
    status = status == EBT_OK ? ebt_studio_open(world, 0, &studio) : status;
    for (int tick = 0; tick < 30 && status == EBT_OK; ++tick) {
        status = ebt_world_tick(world);
    }
    (void)puts(ebt_studio_address(studio));
    (void)fflush(stdout);
    while (status == EBT_OK) {
        status = ebt_studio_serve(studio);
    }
    (void)fputs(ebt_error_message(), stderr);
    ebt_studio_close(studio);
    ebt_world_destroy(world);
    return 1;
}
