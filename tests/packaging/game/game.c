/* game TICKS: plays the default scenario, and prints its hash. */
#ifdef GAME_LINKS_BEHAVIOURS
#include <ebertan/behaviours.h>
#endif
#include <ebertan/ebertan.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(ebt_status status) {
    if (status != EBT_OK) {
        fprintf(stderr, "%s\n", ebt_error_message());
        exit(EXIT_FAILURE);
    }
}

int main(int argument_count, char** arguments) {
    ebt_world_options options = {.size = sizeof(options)};
    ebt_world* world = NULL;
    uint64_t hash = 0;

#ifdef GAME_LINKS_BEHAVIOURS
    options.no_libraries = 1;
    check(ebt_world_create(&options, &world));
    check(ebt_world_register_shipped(world));
#else
    check(ebt_world_create(&options, &world));
#endif
    check(ebt_world_load(world, "ebertan", NULL));
    for (long left = argument_count > 1 ? strtol(arguments[1], NULL, 10) : 0; left > 0; --left) {
        check(ebt_world_tick(world));
    }
    check(ebt_world_hash(world, &hash));
    printf("%016" PRIx64 "\n", hash);
    ebt_world_destroy(world);
    return 0;
}
