// What scripts make of each function of ebt_host and ebt_director. `./dev generate` follows an edit.
// Each language converts a function's arguments in code of its own, which tests hold to these rows.
#pragma once

#include <array>
#include <span>
#include <string_view>

namespace ebertan::bindings {

struct Service {
    [[nodiscard]] constexpr std::string_view lua_name() const { return lua.substr(0, lua.find('(')); }

    const char* name; // in C

    // Its signature, as the Lua language server writes one. Empty for one that only the bindings call.
    std::string_view lua = {};
    const char* csharp = ""; // a member of Npc, or of Director
    const char* help = "";

    // It is quick, never blocks, and runs no code of a plugin or a game. C# then calls it as cheaply as C does.
    bool is_brief = false;
};

inline constexpr auto host_services = std::to_array<Service>({
    {"seen", "seen(relation?: ebertan.Relation): ebertan.Sighting[], boolean", "Seen",
     "The characters that it sees, enemies first and then nearest first, up to its `listed`; and whether it "
     "sees more"},
    {"count_seen", "count_seen(relation?: ebertan.Relation, target?: ebertan.Npc): integer", "CountSeen",
     "How many characters it sees, with no limit. With a target, only those who aim at that one"},
    {"inspect", "inspect(other?: ebertan.Npc): ebertan.Sighting?", "Inspect",
     "Any living character, seen or not", true},
    {"fighter", "fighter(other?: ebertan.Npc): ebertan.Fighter?", "GetFighter",
     "What a living character can do in a fight"},
    {"variable_of", "variable_of(other?: ebertan.Npc, variable: string): number", "VariableOf",
     "Another character's variable; 0 if that is private", true},
    {"ground", "ground(cell: ebertan.Where): ebertan.Ground?", "GetGround",
     "A cell as its mover sees it; none where there is no ground, or no map", true},
    {"can_stand", "can_stand(cell: ebertan.Where): boolean", "CanStand",
     "Whether the ground there would bear it, whoever stands there now", true},
    {"can_step", "can_step(from: ebertan.Where, to: ebertan.Where): boolean", "CanStep",
     "Whether its mover can step from one cell to the next, whoever stands there now", true},
    {"nearest_reachable", "nearest_reachable(goal: ebertan.Where): ebertan.Where", "NearestReachable",
     "The nearest place to the goal that it has a way to: the goal itself, if it has. A point gives a point"},
    {"can_see", "can_see(place: ebertan.Where): boolean", "CanSee",
     "Whether it would see someone of its own height there"},
    {"point_at", "point_at(cell: ebertan.Cell): ebertan.Point", "PointAt",
     "The middle of a cell, on the floor nearest to its own", true},
    {"cell_size", "cell_size(): number", "World.CellSize", "The side of a cell, in world units", true},
    {"can_cast", "can_cast(action: string, target?: ebertan.Npc): boolean, ebertan.CastResult", "CheckCast",
     "What would come of casting this now, on that target or else on whom it aims at"},
    {"choose_action", "choose_action(allowed?: string[]): string?", "ChooseAction",
     "The action that its selector would take against whom it aims at, among those named or else among all"},
    {"message", "messages(): ebertan.Message[]", "Messages",
     "The messages that have reached it since its last think, oldest first"},
    {"stimulus", "stimuli(): ebertan.Stimulus[]", "Stimuli",
     "The stimuli that have reached it since its last think, oldest first"},
    {"send", "send(message: ebertan.Message)", "Send", "Sends a message, which others get at the next tick"},
    {"stimulate", "stimulate(stimulus: ebertan.Stimulus)", "Stimulate",
     "Makes a stimulus, which others get at the next tick"},
    {"task", "task(): ebertan.Task?", "GetTask", "The task that it is on, as it was given"},
    {"push_task", "push_task(task: ebertan.Task)", "PushTask", "Puts a sub-goal in front of its task"},
    {"finish_task", "finish_task()", "FinishTask", "Ends its task as done"},
    {"claim", "claim(tag: string)", "Claim",
     "Asks for the nearest free slot of an object with this tag. `senses.claim` has the answer at its next "
     "think"},
    {"release", "release()", "Release", "Gives up the slot that it holds"},
    {"free_slots", "free_slots(tag: string): integer", "World.FreeSlots",
     "How many slots with this tag nobody holds"},
    {"ask_place", "ask_place(query: string|ebertan.PlaceQuery, subject?: ebertan.Where)", "AskPlace",
     "Asks for the best place, by a file in `queries` or by a query that is made in code"},
    {"place_answer", "place_answer(): ebertan.PlaceAnswer?", "GetPlaceAnswer",
     "How its last question for a place stands; none if it has not asked"},
    {"say", "say(text: string|number)", "Say", "Makes a `say` event"},
    {"log", "log(...: any)", "Log", "Makes a `log` event"},
    {"because", "because(...: any)", "Because",
     "Says in a few words why it acts as it now does, for the studio. Give it when the state changes"},
    {"random", "random(draw: integer): number", "Random",
     "A number in [0, 1) that depends only on the seed, the NPC, the tick and the draw", true},
    {"npc_name", "name_of(other?: ebertan.Npc): string?", "World.NameOf", "A character's name"},
    {"find_npc", "find_npc(name: string): ebertan.Npc?", "World.FindNpc",
     "The character of this name, dead or alive"},
    {"object_name", "objects(): string[]", "World.GetObjects", "The names of the story's objects"},
    {"find_object", "find_object(name: string): ebertan.Cell?", "World.FindObject",
     "Where an object of the story is"},
    {"object_position", "object_position(name: string): ebertan.Point?", "World.ObjectPosition",
     "The point where an object of the story is"},
    {"story_state", "story_state(hero?: ebertan.Npc): string", "World.StoryState",
     "The story's state for that hero; empty without a story"},
    {"can_see_point"}, // what `can_see` calls for a point
    {"claimed"},       // what `senses.claim` calls
    {"awareness"},     // these six are behind named functions
    {"squad"},
    {"set_formation"},
    {"ask_token"},
    {"write_board"},
    {"read_board"},
    {"line_of_sight"}, // scripts have these three as named functions
    {"path_cost"},
    {"obstacle_height"},
    {"status"}, // scripts have these three as named functions
    {"cooldown"},
    {"forecast"},
    {"extension"},
    {"variable_id"},
    {"action_id"},
    {"variable_name"},
    {"action_name"},
    {"function_id"},
    {"function"},
    {"suggest"},
    {"name_at"},
    {"check_name"},
    {"report"},
    {"find_file"},
    {"read_text"},
    {"list_files"},
    {"call"},
    {"perform"},
    {"sleep"},
    {"fault"},
});

inline constexpr auto director_services = std::to_array<Service>({
    {"give_task", "give_task(npc: ebertan.Npc, task: ebertan.Task, position?: ebertan.Give)", "GiveTask",
     "Queues a task, by default last"},
    {"cancel_tasks", "cancel_tasks(npc: ebertan.Npc)", "CancelTasks", "Empties an NPC's queue"},
    {"inspect", "inspect(npc?: ebertan.Npc): ebertan.Sighting?", "Inspect", "Any living character"},
    {"get_variable", "get_variable(npc: ebertan.Npc, name: string): number", "Variable", "Reads a variable"},
    {"set_variable", "set_variable(npc: ebertan.Npc, name: string, value: number)", "SetVariable",
     "Sets a variable, within 0 and its maximum"},
    {"send", "send(message: ebertan.Message)", "Send", "Sends a message"},
    {"stimulate", "stimulate(stimulus: ebertan.Stimulus)", "Stimulate", "Makes a stimulus"},
    {"say", "say(npc: ebertan.Npc, text: string)", "Say", "Makes a `say` event"},
    {"raise", "raise(object: string, event: ebertan.StoryEvent, npc?: ebertan.Npc)", "Raise",
     "Tells the story of an `arrive`, a `kill` or a `use`"},
    {"give_status", "give_status(npc: ebertan.Npc, status: string, seconds?: number, by?: ebertan.Npc)",
     "GiveStatus", "Gives a status, by default for as long as its XML says"},
    {"clear_status", "clear_status(npc: ebertan.Npc, status?: string)", "ClearStatus",
     "Ends a status, or else all"},
});

} // namespace ebertan::bindings
