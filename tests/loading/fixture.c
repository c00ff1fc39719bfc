/* The behaviour Greeter, which says its library's id. */
#include <ebertan/plugin.h>

#ifdef FIXTURE_TWIN
#define ID "twin"
#else
#define ID "sound"
#endif

/* NOLINTBEGIN(misc-use-internal-linkage): the entry is exported, and some builds use neither function. */
void defined_nowhere(void);

ebt_status greet(void* instance, const ebt_batch* batch) {
    (void)instance;
#ifdef FIXTURE_MISSING_SYMBOL
    defined_nowhere();
#endif
    batch->host->say(batch->host, batch->senses, ID);
    return EBT_OK;
}

const ebt_library* describe(void) {
    static const char* const states[] = {"Greet"};
    static const ebt_behaviour greeter = {
        .size = sizeof(ebt_behaviour),
        .name = "Greeter",
        .states = states,
        .state_count = 1,
#ifndef FIXTURE_NO_THINK
        .think = greet,
#endif
    };
    static const ebt_behaviour* const behaviours[] = {&greeter};
    static const ebt_library library = {
        .size = sizeof(ebt_library), .id = ID, .version = "1", .behaviours = behaviours, .behaviour_count = 1};
    return &library;
}

#if defined(FIXTURE_NEWER_ABI)
/* A host that called this null function before it checked the version would crash. */
EBT_EXPORT const ebt_entry ebt_plugin = {sizeof(ebt_entry), EBT_ABI_VERSION + 1, NULL};
#elif !defined(FIXTURE_NO_ENTRY)
EBT_PLUGIN(describe);
#endif
/* NOLINTEND(misc-use-internal-linkage) */
