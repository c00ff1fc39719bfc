/* reload SCENARIO COMMAND...: after each command, reloads and ticks once. Prints what NPCs say. */
#include <ebertan/ebertan.h>

#include <stdio.h>
#include <stdlib.h>

static void check(ebt_status status) {
    if (status != EBT_OK) {
        fprintf(stderr, "%s\n", ebt_error_message());
        exit(EXIT_FAILURE);
    }
}

static void tick(ebt_world* world) {
    const ebt_event* events = NULL;
    uint32_t count = 0;
    uint32_t stride = 0;
    check(ebt_world_tick(world));
    check(ebt_world_events(world, &events, &count, &stride));
    for (uint32_t index = 0; index < count; ++index) {
        const ebt_event* event = EBT_AT(const ebt_event, events, stride, index);
        if (event->type == EBT_EVENT_SAY) {
            printf("%s; ", event->text);
        }
    }
}

int main(int argument_count, char** arguments) {
    const ebt_world_options options = {.size = sizeof(options), .reloadable = 1};
    ebt_world* world = NULL;
    check(ebt_world_create(&options, &world));
    check(ebt_world_load(world, arguments[1], NULL));
    tick(world);
    for (int index = 2; index < argument_count; ++index) {
        if (system(arguments[index]) != 0) {
            return EXIT_FAILURE;
        }
        check(ebt_world_reload(world, 0, NULL));
        tick(world);
    }
    ebt_world_destroy(world);
    return 0;
}
