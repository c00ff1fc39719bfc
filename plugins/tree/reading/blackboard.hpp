// The entries of one tree, or of one use of a subtree. They are all found at load, each with one type, by going
// over the tree until nothing more is learnt.
#pragma once

#include "logic/reading/loading.hpp"
#include "logic/running/starts.hpp"

namespace ebertan::tree {

// One time over the tree.
struct Pass {
    logic::Loading* loading = nullptr;
    bool learns_types = false; // the first only finds the names
    bool is_last = false;
    bool has_learnt = false;
    std::vector<logic::Start> starts{};
};

class Blackboard final : public logic::Scope {
public:
    // `path` tells it from the others. Only the root has no parent, and may see the names of an `outer` scope.
    Blackboard(Pass& pass, std::string path, Blackboard* parent, Scope* outer)
        : pass_(pass), path_(std::move(path)), parent_(parent), outer_(outer) {}

    [[nodiscard]] const std::string& path() const { return path_; }

    // `text` is a key of the parent, or an expression there.
    void remap(const std::string& key, const std::string& text) { remaps_[key] = text; }
    void give(const std::string& key, logic::Expression start);

    void begin_pass();

    [[nodiscard]] std::optional<logic::Expression>
    find(const std::string& word, const logic::Arguments& arguments, const logic::Faults& faults) override;
    void note_write(const std::string& word, logic::Type type, bool creates) override;
    [[nodiscard]] logic::Names names() const override;

    // An entry that must be a variable, as it is watched or unset. Null if there is none of this key.
    const logic::OwnVariable* watch(const std::string& word, const logic::Faults& faults);

    [[nodiscard]] bool has_own(const std::string& key) const { return entries_.contains(key); }
    [[nodiscard]] bool uses(const std::string& key) const { return entries_.at(key).is_used; }

    bool remaps_all = false;

private:
    struct Entry {
        logic::Type type = logic::Type::Unknown;
        bool is_written = false;
        bool is_watched = false;
        bool is_used = false;
        std::optional<logic::Expression> start{};
        const logic::OwnVariable* variable = nullptr; // in this pass
    };

    std::pair<Blackboard*, std::string> resolve(const std::string& key);
    logic::Expression reading(const std::string& key, Entry& entry, const logic::Faults& faults);
    logic::Context context(const logic::Faults& faults) {
        return {&pass_.loading->vocabulary, this, faults, logic::Dialect::Script};
    }

    Pass& pass_;
    std::string path_;
    Blackboard* parent_;
    Scope* outer_;
    std::map<std::string, std::string> remaps_;
    std::map<std::string, Entry> entries_;
    std::map<std::string, logic::Expression> bound_; // what subtrees' ports are remapped to, in this pass
};

} // namespace ebertan::tree
