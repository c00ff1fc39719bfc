#pragma once

#include "assembly/content.hpp"

namespace ebertan::core {

// A part of a scenario, on its own. Each function reads it as one kind of file, and gives the content that it
// comes to, with its errors. The code that this names has yet to be set up, by a world.
class LoneFile {
public:
    // `folder` is that of a scenario that would use it. An empty list of `names` means those of all its files.
    LoneFile(const Environment& environment, std::filesystem::path path,
             const std::optional<std::filesystem::path>& folder, Vocabulary names);

    // Stands where a scenario would. What is reported there is the file's fault.
    [[nodiscard]] Source asker() const { return {to_utf8(recipe_.file)}; }

    [[nodiscard]] Content as_character() const;
    [[nodiscard]] Content as_actions() const;
    [[nodiscard]] Content as_mover() const;
    [[nodiscard]] Content as_story() const;
    [[nodiscard]] Content as_query() const;
    [[nodiscard]] Content as_tileset() const;
    [[nodiscard]] Content as_behaviour() const;
    [[nodiscard]] Content as_mover_hooks() const;
    [[nodiscard]] Content as_task_script() const;
    [[nodiscard]] Content as_settings(const std::string& behaviour, const std::string& parameter) const;

    // Whether it is a script that every world beside it loads, or the folder of those. Throws InputError if no
    // plugin would run it.
    [[nodiscard]] bool is_lasting_script() const;

    // It is not read: there is only what it may name.
    [[nodiscard]] Content surroundings() const;

private:
    [[nodiscard]] Content blank() const;
    [[nodiscard]] Content with_outfit(const Outfit& outfit) const;
    [[nodiscard]] Content with_npc(BehaviourDefinition behaviour) const;
    [[nodiscard]] HooksDefinition hooks() const;
    [[nodiscard]] std::string name_in_scenario() const;

    const Environment& environment_;
    std::filesystem::path path_;
    Vocabulary names_;
    Recipe recipe_;
    Catalog catalog_;
};

} // namespace ebertan::core
