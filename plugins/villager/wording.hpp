// Filling in the placeholders of a line.
#pragma once

#include "dialogue.hpp"

#include <ebertan/plugin/npc.hpp>

namespace villager {

// What placeholders stand for.
struct Particulars {
    ebt_npc asker;
    const char* who;
    Fact fact;
};

// A line as it is said. It allocates nothing, so what does not fit is cut off.
class Sentence {
public:
    Sentence(ebertan::Npc speaker, const Dialogue& dialogue, const Particulars& particulars,
             const Phrase& line);

    [[nodiscard]] const char* text() const { return text_.data(); }

private:
    void write(const Phrase& phrase);
    void write(Placeholder placeholder);
    void write(std::string_view words);
    void write_name(ebt_npc npc);
    void write_teller();
    void write_where();
    void write_when();
    void write_object();
    void write_minutes();

    [[nodiscard]] float seconds_ago() const;

    ebertan::Npc speaker_;
    const Dialogue* dialogue_;
    Particulars particulars_;
    const char* object_ = ""; // the nearest to the fact, once `write_where` has looked
    size_t length_ = 0;
    std::array<char, 1024> text_{};
};

} // namespace villager
