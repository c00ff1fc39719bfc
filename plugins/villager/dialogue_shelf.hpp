// The dialogues of one world. Villagers with parameters of their own share them, so a spawn reads no file.
#pragma once

#include "dialogue.hpp"

#include <map>
#include <memory>

namespace villager {

class DialogueShelf {
public:
    struct Copy {
        Dialogue dialogue;
        bool is_sound =
            false; // only the host hears of a file's errors, so this is known once a villager starts
    };

    std::shared_ptr<Copy> take(ebertan::Setup setup, const std::string& name) {
        if (const auto known = copies_.find(name); known != copies_.end()) {
            if (auto copy = known->second.lock(); copy && copy->is_sound) {
                return copy;
            }
        }
        std::erase_if(copies_, [](const auto& entry) { return entry.second.expired(); });
        auto copy = std::make_shared<Copy>(Copy{read_dialogue(setup, name)});
        copies_[name] = copy;
        return copy;
    }

private:
    std::map<std::string, std::weak_ptr<Copy>> copies_;
};

} // namespace villager
