/* The smallest game: three guards climb a slope to look into a noise. It reads no files. */
#include <ebertan/ebertan.h>

#include <stdio.h>
#include <stdlib.h>

static void check(ebt_status status) {
    if (status != EBT_OK) {
        (void)fprintf(stderr, "%s\n", ebt_error_message());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    float heights[16 * 16];
    for (int cell = 0; cell < 16 * 16; ++cell) {
        heights[cell] = (float)(cell % 16) / 4; /* it rises to the east */
    }
    const ebt_ground_source ground = {.size = sizeof(ground), .width = 16, .depth = 16, .heights = heights};
    const ebt_load_options level = {.size = sizeof(level), .ground = &ground};
    ebt_world* world = NULL;
    check(ebt_world_create(NULL, &world));
    check(ebt_world_load(world, NULL, &level));

    const ebt_behaviour_options guard = {.size = sizeof(guard), .name = "GuardFSM"};
    for (int z = 4; z <= 12; z += 4) {
        const ebt_npc_options npc = {.size = sizeof(npc), .cell = {2, z}, .behaviour = &guard};
        check(ebt_npc_add(world, &npc, NULL));
    }
    const ebt_stimulus noise = {.size = sizeof(noise), .kind = "noise", .cell = {9, 8}, .radius = 20};
    check(ebt_world_stimulate(world, &noise));

    for (int frame = 1; frame <= 15 * 60; ++frame) {
        check(ebt_world_advance(world, 1.0 / 60, NULL));
        uint32_t count = 0;
        uint32_t stride = 0;

        const ebt_event* events = NULL;
        check(ebt_world_events(world, &events, &count, &stride));
        for (uint32_t index = 0; index < count; ++index) {
            const ebt_event* event = EBT_AT(const ebt_event, events, stride, index);
            if (event->type == EBT_EVENT_STATE) {
                printf("NPC %u enters %s and plays \"%s\"\n", event->npc, event->name, event->animation);
            }
        }

        const ebt_pose* poses = NULL;
        check(ebt_world_poses(world, &poses, &count, &stride));
        for (uint32_t index = 0; index < count && frame % 300 == 0; ++index) { /* a game would draw them */
            const ebt_pose* pose = EBT_AT(const ebt_pose, poses, stride, index);
            const ebt_point at = pose->position;
            printf("%d s: NPC %u is at %.1f %.1f %.1f\n", frame / 60, pose->npc, at.x, at.y, at.z);
        }
    }
    ebt_world_destroy(world);
    return EXIT_SUCCESS;
}
