#include "wording.hpp"

#include <charconv>

namespace villager {
namespace {

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool is_numbered(std::string_view name) {
    return !name.empty() && name.back() >= '0' && name.back() <= '9';
}

bool starts_sentence(std::string_view before) {
    return before.empty() || before.ends_with(". ") || before.ends_with("! ") || before.ends_with("? ");
}

} // namespace

Sentence::Sentence(ebertan::Npc speaker, const Dialogue& dialogue, const Particulars& particulars,
                   const Phrase& line)
    : speaker_(speaker), dialogue_(&dialogue), particulars_(particulars) {
    write(line);
}

void Sentence::write(const Phrase& phrase) {
    for (const Piece& piece : phrase) {
        write(piece.words);
        if (piece.placeholder) {
            const size_t start = length_;
            write(*piece.placeholder);
            if (is_small(text_[start]) && starts_sentence({text_.data(), start})) {
                text_[start] = static_cast<char>(text_[start] - 'a' + 'A');
            }
        }
    }
}

void Sentence::write(Placeholder placeholder) {
    const Fact& fact = particulars_.fact;
    switch (placeholder) {
    case Placeholder::Self:
        write_name(speaker_.self());
        break;
    case Placeholder::Asker:
        write_name(particulars_.asker);
        break;
    case Placeholder::Who:
        write(particulars_.who == nullptr ? dialogue_->words.someone.c_str() : particulars_.who);
        break;
    case Placeholder::Where:
        write_where();
        break;
    case Placeholder::When:
        write_when();
        break;
    case Placeholder::Way:
        write(dialogue_->words.compass[fact.way]);
        break;
    case Placeholder::Teller:
        write_teller();
        break;
    case Placeholder::Place:
        write_object();
        break;
    case Placeholder::Direction:
        write(dialogue_->words.compass[point_towards(speaker_.cell(), fact.cell)]);
        break;
    case Placeholder::Minutes:
        write_minutes();
        break;
    }
}

void Sentence::write(std::string_view words) {
    size_t count = std::min(words.size(), text_.size() - 1 - length_);
    const auto continues_a_letter = [](char byte) { return (static_cast<uint8_t>(byte) & 0xC0U) == 0x80U; };
    while (count > 0 && count < words.size() && continues_a_letter(words[count])) {
        --count;
    }
    length_ += words.copy(&text_[length_], count);
}

void Sentence::write_name(ebt_npc npc) {
    const char* name = speaker_.host()->npc_name(speaker_.host(), npc);
    write(name == nullptr ? dialogue_->words.someone.c_str() : name);
}

void Sentence::write_teller() {
    const char* name = speaker_.host()->npc_name(speaker_.host(), particulars_.fact.teller);
    if (name != nullptr && is_numbered(name) && !dialogue_->words.neighbour.empty()) {
        write(dialogue_->words.neighbour);
    } else {
        write_name(particulars_.fact.teller);
    }
}

void Sentence::write_where() {
    const ebt_host* host = speaker_.host();
    const Cell cell = particulars_.fact.cell;
    float from_object = no_limit;
    uint32_t index = 0;
    while (const char* name = host->object_name(host, index++)) {
        Cell object{};
        if (host->find_object(host, name, &object) != 0 && ebertan::distance(object, cell) < from_object) {
            from_object = ebertan::distance(object, cell);
            object_ = name;
        }
    }
    const float from_here = ebertan::distance(speaker_.cell(), cell);
    for (const WherePhrase& where : dialogue_->wheres) {
        if (from_here <= where.from_here && from_object <= where.from_object) {
            write(where.phrase);
            return;
        }
    }
}

void Sentence::write_when() {
    for (const WhenPhrase& when : dialogue_->whens) {
        if (seconds_ago() <= when.within) {
            write(when.phrase);
            return;
        }
    }
}

// "northBridge" is "the north bridge", "LakeObelisk" "the Lake Obelisk", and "Ebertan" stays as it is.
void Sentence::write_object() {
    const std::string_view name = object_;
    for (const PlaceName& place : dialogue_->places) {
        if (place.object == name) {
            write(place.spoken);
            return;
        }
    }
    const auto starts_word = [&](size_t index) {
        return index > 0 && is_capital(name[index]) && is_small(name[index - 1]);
    };
    const bool is_common = is_small(object_[0]);
    bool is_compound = false;
    for (size_t index = 0; index < name.size(); ++index) {
        is_compound = is_compound || starts_word(index);
    }
    if ((is_common || is_compound) && !dialogue_->words.article.empty()) {
        write(dialogue_->words.article);
        write(" ");
    }
    size_t written = 0;
    for (size_t index = 0; index < name.size(); ++index) {
        if (starts_word(index)) {
            const char initial = is_common ? static_cast<char>(name[index] - 'A' + 'a') : name[index];
            write(name.substr(written, index - written));
            write(" ");
            write(std::string_view(&initial, 1));
            written = index + 1;
        }
    }
    write(name.substr(written));
}

void Sentence::write_minutes() {
    std::array<char, 16> digits{};
    const auto minutes = static_cast<uint32_t>((seconds_ago() + 30) / 60);
    write(std::string_view(digits.data(), std::to_chars(digits.data(), &digits.back(), minutes).ptr));
}

float Sentence::seconds_ago() const {
    return static_cast<float>(speaker_.tick() - particulars_.fact.tick) /
           static_cast<float>(speaker_.host()->tick_rate);
}

} // namespace villager
