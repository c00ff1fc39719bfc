/* A whole plugin in plain C. <FSM>Greeter</FSM> walks up to each enemy that it sees, and says hello.

   It needs one header and no library:  cc -shared -fPIC -I PREFIX/include greeter.c -o greeter.so */
#include <ebertan/plugin.h>

enum { STATE_WAIT, STATE_APPROACH };
static const char* const states[] = {"Wait", "Approach"};

static const float speaking_distance = 2;

/* The host keeps one for each NPC, zeroed at first. */
typedef struct greeter_memory {
    ebt_npc last_greeted;
} greeter_memory;

/* With these, a save or a reload keeps each field by its name, and the studio shows it. */
static const ebt_field fields[] = {
    {.size = sizeof(ebt_field),
     .name = "last_greeted",
     .type = EBT_FIELD_UNSIGNED,
     .offset = offsetof(greeter_memory, last_greeted),
     .item_size = sizeof(ebt_npc)},
};

static void think_for_one(const ebt_host* host, const ebt_senses* senses, ebt_intent* intent,
                          greeter_memory* memory) {
    const ebt_npc stranger = senses->nearest_enemy;
    if (stranger == 0 || stranger == memory->last_greeted) {
        intent->state = STATE_WAIT;
        intent->move = EBT_MOVE_STAND;
    } else if (senses->enemy_distance > speaking_distance) {
        intent->state = STATE_APPROACH;
        intent->move = EBT_MOVE_FOLLOW;
        intent->target = stranger;
        intent->distance = speaking_distance;
    } else {
        host->say(host, senses, "Well met!");
        memory->last_greeted = stranger;
    }
}

static ebt_status think(void* instance, const ebt_batch* batch) {
    (void)instance;
    for (uint32_t index = 0; index < batch->count; ++index) {
        const ebt_senses* senses = EBT_AT(const ebt_senses, batch->senses, batch->senses_stride, index);
        think_for_one(batch->host, senses, EBT_AT(ebt_intent, batch->intents, batch->intent_stride, index),
                      EBT_AT(greeter_memory, batch->memory, batch->memory_stride, senses->slot));
    }
    return EBT_OK;
}

static const ebt_behaviour greeter = {
    .size = sizeof(ebt_behaviour),
    .name = "Greeter",
    .help = "Walks up to each enemy that it sees, and says hello",
    .states = states,
    .state_count = sizeof(states) / sizeof(states[0]),
    .memory_size = sizeof(greeter_memory),
    .think = think,
    .fields = fields,
    .field_count = sizeof(fields) / sizeof(fields[0]),
    .field_stride = sizeof(ebt_field),
};

static const ebt_library* describe(void) {
    static const ebt_behaviour* const behaviours[] = {&greeter};
    static const ebt_library library = {
        .size = sizeof(ebt_library),
        .id = "greeter",
        .version = "1.0",
        .behaviours = behaviours,
        .behaviour_count = 1,
    };
    return &library;
}

EBT_PLUGIN(describe);
