#include "tree/reading/blackboard.hpp"

#include "logic/reading/conversions.hpp"
#include "logic/reading/parser.hpp"

namespace ebertan::tree {
namespace {

using logic::Expression;
using logic::Type;

// A name can spell any other value, so any other type wins over it.
Type merged(Type known, Type written) {
    if (written == Type::Word || written == Type::Action) {
        written = Type::Name;
    }
    if (abi_type_of(written) == EBT_TYPE_NONE) {
        return known;
    }
    const bool is_wider =
        known == Type::Unknown || known == Type::Name || (known == Type::Place && written == Type::Point);
    const Type stored = written == Type::Boolean ? Type::Number : written;
    return is_wider ? stored : known;
}

} // namespace

void Blackboard::give(const std::string& key, Expression start) {
    Entry& entry = entries_[key];
    entry.type = merged(entry.type, start.type);
    entry.start = std::move(start);
}

void Blackboard::begin_pass() {
    bound_.clear();
    for (auto& [key, entry] : entries_) {
        entry.variable = nullptr;
    }
}

std::pair<Blackboard*, std::string> Blackboard::resolve(const std::string& key) {
    if (key.starts_with('@')) {
        return parent_ == nullptr ? std::pair(this, key.substr(1)) : parent_->resolve(key);
    }
    if (const auto remapped = remaps_.find(key); remapped != remaps_.end()) {
        return parent_->resolve(remapped->second);
    }
    return remaps_all && !entries_.contains(key) && !key.starts_with('_') ? parent_->resolve(key)
                                                                          : std::pair(this, key);
}

std::optional<Expression> Blackboard::find(const std::string& word, const logic::Arguments& arguments,
                                           const logic::Faults& faults) {
    if (arguments) { // such as `in_state`, which every subtree has
        Scope* around = parent_ == nullptr ? outer_ : parent_;
        return around == nullptr ? std::nullopt : around->find(word, arguments, faults);
    }
    const auto [board, key] = resolve(word);
    if (const auto entry = board->entries_.find(key); entry != board->entries_.end()) {
        return board->reading(key, entry->second, faults);
    }
    if (key == word) {
        return board->outer_ == nullptr ? std::nullopt : board->outer_->find(key, {}, faults);
    }
    if (!board->bound_.contains(key)) {
        board->bound_[key] = {}; // so that it cannot stand for itself
        board->bound_[key] = read_value(key, board->context(faults));
    }
    return board->bound_[key];
}

// A variable of the machine that runs the tree is shared with it.
Expression Blackboard::reading(const std::string& key, Entry& entry, const logic::Faults& faults) {
    entry.is_used = true;
    const bool is_kept = entry.is_written || entry.is_watched;
    if (entry.start &&
        (!is_kept || entry.start->kind == Expression::Kind::Own || entry.start->type == Type::List)) {
        return *entry.start;
    }
    if (entry.type == Type::Unknown && !pass_.is_last) {
        return {};
    }
    if (entry.variable == nullptr) {
        const Type type = entry.type == Type::Unknown ? Type::Number : entry.type;
        const std::string name = path_.empty() ? key : path_ + '/' + key;
        const logic::OwnVariable& added =
            pass_.loading->program.add_variable(name, "entry " + name, type, entry.is_watched);
        entry.variable = &added;
        if (entry.start) {
            pass_.starts.push_back(
                {&added, as(*entry.start, type, "the start of " + logic::in_quotes(key), context(faults)),
                 faults.origin()});
        }
    }
    return reading_of(*entry.variable);
}

void Blackboard::note_write(const std::string& word, Type type, bool creates) {
    const auto [board, key] = resolve(word);
    if (!board->entries_.contains(key)) {
        logic::Findings silent;
        if (!creates || key.find('.') != std::string::npos ||
            (board->outer_ != nullptr && board->outer_->find(key, {}, {silent, {}}))) {
            return;
        }
    }
    Entry& entry = board->entries_[key];
    const Type known = entry.type;
    entry.type = pass_.learns_types ? merged(known, type) : known;
    pass_.has_learnt |= !std::exchange(entry.is_written, true) || entry.type != known;
}

const logic::OwnVariable* Blackboard::watch(const std::string& word, const logic::Faults& faults) {
    const auto [board, key] = resolve(word);
    const auto entry = board->entries_.find(key);
    if (entry == board->entries_.end()) {
        return nullptr;
    }
    pass_.has_learnt |= !std::exchange(entry->second.is_watched, true);
    return board->reading(key, entry->second, faults).own;
}

logic::Names Blackboard::names() const {
    logic::Names all = remaps_all ? parent_->names() : logic::Names();
    if (outer_ != nullptr) {
        all = outer_->names();
    }
    for (const auto& [key, entry] : entries_) {
        all.push_back(key.c_str());
    }
    for (const auto& [key, text] : remaps_) {
        all.push_back(key.c_str());
    }
    return all;
}

} // namespace ebertan::tree
