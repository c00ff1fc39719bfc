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
     "Lists whom the NPC sees, up to its `listed`: enemies first, then nearest first. Also "
     "returns whether it sees more"},
    {"count_seen", "count_seen(relation?: ebertan.Relation, target?: ebertan.Npc): integer", "CountSeen",
     "Counts the characters that the NPC sees, with no limit. Given a target, counts only those aiming at it"},
    {"inspect", "inspect(other?: ebertan.Npc): ebertan.Sighting?", "Inspect",
     "Describes any living character, seen or not", true},
    {"fighter", "fighter(other?: ebertan.Npc): ebertan.Fighter?", "GetFighter",
     "Describes what a living character can do in a fight"},
    {"variable_of", "variable_of(other?: ebertan.Npc, variable: string): number", "VariableOf",
     "Returns another character's variable, or 0 if it is private", true},
    {"ground", "ground(cell: ebertan.Where): ebertan.Ground?", "GetGround",
     "Describes a cell as the NPC's mover sees it. Missing where there is no ground, or no map", true},
    {"can_stand", "can_stand(cell: ebertan.Where): boolean", "CanStand",
     "Whether the NPC can stand on a cell, ignoring other characters", true},
    {"can_step", "can_step(from: ebertan.Where, to: ebertan.Where): boolean", "CanStep",
     "Whether the NPC can step from one cell to the next, ignoring other characters", true},
    {"nearest_reachable", "nearest_reachable(goal: ebertan.Where): ebertan.Where", "NearestReachable",
     "Returns the reachable place nearest to the goal, which may be the goal itself. Given a point, returns a "
     "point"},
    {"can_see", "can_see(place: ebertan.Where): boolean", "CanSee",
     "Whether the NPC would see a character of its own height at that place"},
    {"point_at", "point_at(cell: ebertan.Cell): ebertan.Point", "PointAt",
     "Returns the centre of a cell, on the floor nearest to the NPC's own", true},
    {"cell_size", "cell_size(): number", "World.CellSize",
     "Returns the length of a cell's side, in world units", true},
    {"can_cast", "can_cast(action: string, target?: ebertan.Npc): boolean, ebertan.CastResult", "CheckCast",
     "Checks whether the NPC could start an action now. The target defaults to its current target"},
    {"choose_action", "choose_action(allowed?: string[]): string?", "ChooseAction",
     "Returns the action that the NPC's selector chooses against its target. A list limits the choice"},
    {"message", "messages(): ebertan.Message[]", "Messages",
     "Returns the messages received since the NPC's last think, oldest first"},
    {"stimulus", "stimuli(): ebertan.Stimulus[]", "Stimuli",
     "Returns the stimuli sensed since the NPC's last think, oldest first"},
    {"send", "send(message: ebertan.Message)", "Send",
     "Sends a message, which others receive at the next tick"},
    {"stimulate", "stimulate(stimulus: ebertan.Stimulus)", "Stimulate",
     "Makes a stimulus, such as a noise, which others sense at the next tick"},
    {"task", "task(): ebertan.Task?", "GetTask", "Returns the NPC's current task, as it was given"},
    {"push_task", "push_task(task: ebertan.Task)", "PushTask", "Puts a sub-goal in front of the NPC's task"},
    {"finish_task", "finish_task()", "FinishTask", "Ends the NPC's task as done"},
    {"claim", "claim(tag: string)", "Claim",
     "Asks for the nearest free slot of an object with this tag. `senses.claim` has the answer at the next "
     "think"},
    {"release", "release()", "Release", "Releases the slot that the NPC holds"},
    {"free_slots", "free_slots(tag: string): integer", "World.FreeSlots",
     "Counts the free slots with this tag"},
    {"ask_place", "ask_place(query: string|ebertan.PlaceQuery, subject?: ebertan.Where)", "AskPlace",
     "Asks for the best place, using a file in `queries` or a query built in code"},
    {"place_answer", "place_answer(): ebertan.PlaceAnswer?", "GetPlaceAnswer",
     "Returns the progress or the result of the NPC's last `ask_place`. Missing if it has not asked"},
    {"say", "say(text: string|number)", "Say", "Sends the game a `say` event"},
    {"log", "log(...: any)", "Log", "Sends the game a `log` event"},
    {"because", "because(...: any)", "Because",
     "Gives a short reason for what the NPC is doing, which the studio shows. Call it when the state changes"},
    {"random", "random(draw: integer): number", "Random",
     "Returns a random number in [0, 1) that depends only on the seed, the NPC, the tick and `draw`", true},
    {"npc_name", "name_of(other?: ebertan.Npc): string?", "World.NameOf", "Returns a character's name"},
    {"find_npc", "find_npc(name: string): ebertan.Npc?", "World.FindNpc",
     "Returns the character with this name, dead or alive"},
    {"object_name", "objects(): string[]", "World.GetObjects", "Returns the names of the story's objects"},
    {"find_object", "find_object(name: string): ebertan.Cell?", "World.FindObject",
     "Returns the cell of a story object"},
    {"object_position", "object_position(name: string): ebertan.Point?", "World.ObjectPosition",
     "Returns the position of a story object"},
    {"story_state", "story_state(hero?: ebertan.Npc): string", "World.StoryState",
     "Returns the story's state for a hero. Empty if there is no story"},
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
    {"wake"},
    {"fault"},
});

inline constexpr auto director_services = std::to_array<Service>({
    {"give_task", "give_task(npc: ebertan.Npc, task: ebertan.Task, position?: ebertan.Give)", "GiveTask",
     "Adds a task to an NPC's queue, by default at the end"},
    {"cancel_tasks", "cancel_tasks(npc: ebertan.Npc)", "CancelTasks", "Cancels all of an NPC's tasks"},
    {"inspect", "inspect(npc?: ebertan.Npc): ebertan.Sighting?", "Inspect", "Describes any living character"},
    {"get_variable", "get_variable(npc: ebertan.Npc, name: string): number", "Variable", "Reads a variable"},
    {"set_variable", "set_variable(npc: ebertan.Npc, name: string, value: number)", "SetVariable",
     "Sets a variable, clamped between 0 and its maximum"},
    {"send", "send(message: ebertan.Message)", "Send", "Sends a message"},
    {"stimulate", "stimulate(stimulus: ebertan.Stimulus)", "Stimulate", "Makes a stimulus"},
    {"say", "say(npc: ebertan.Npc, text: string)", "Say", "Sends the game a `say` event"},
    {"raise", "raise(object: string, event: ebertan.StoryEvent, npc?: ebertan.Npc)", "Raise",
     "Reports an `arrive`, `kill` or `use` event on an object to the story"},
    {"give_status", "give_status(npc: ebertan.Npc, status: string, seconds?: number, by?: ebertan.Npc)",
     "GiveStatus", "Gives a status, by default for as long as its XML says"},
    {"clear_status", "clear_status(npc: ebertan.Npc, status?: string)", "ClearStatus",
     "Ends a status. Without a name, ends all of the NPC's statuses"},
});

} // namespace ebertan::bindings
