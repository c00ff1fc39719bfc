#include "xml_reference/tables.hpp"

#include "xml_reference/wording.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::xml_reference {
namespace {

std::vector<std::string> pieces_of(const std::string& text, char separator) {
    std::vector<std::string> pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) {
        pieces.push_back(piece);
    }
    return pieces;
}

std::string bound_in_words(double bound) {
    const std::map<double, const char*> powers{{1e6, "10⁶"}, {1e9, "10⁹"}};
    const auto power = powers.find(std::abs(bound));
    return (bound < 0 ? "−" : "") + (power == powers.end() ? spelt(std::abs(bound)) : power->second);
}

std::string range_in_words(const xml::Type& type) {
    if (type.least == type.most) {
        return spelt(type.least);
    }
    const std::string least = bound_in_words(type.least);
    return (type.kind == xml::Type::Kind::WholeNumber ? "whole number, " : "") +
           (type.excludes_least ? "above " + least + ", up" : least) + " to " + bound_in_words(type.most);
}

std::string type_in_words(const xml::Type& type) {
    switch (type.kind) {
    case xml::Type::Kind::Text:
    case xml::Type::Kind::Name:
        return "text";
    case xml::Type::Kind::YesOrNo:
        return "true or false";
    case xml::Type::Kind::Seed:
        return "whole number, 0 to 2⁶⁴ − 1";
    default:
        break;
    }
    std::vector<std::string> forms;
    if (type.is_number()) {
        forms.push_back(range_in_words(type));
    }
    if (!type.words.empty()) {
        forms.push_back(fmt::format("`{}`", fmt::join(type.words, "`, `")));
    }
    if (type.pattern_in_words != nullptr) {
        forms.emplace_back(type.pattern_in_words);
    }
    return fmt::format("{}", fmt::join(forms, "; or "));
}

std::string presence_in_words(const xml::Part& part) {
    const xml::Presence& presence = part.presence;
    if (presence.least == 0) {
        return default_in_words(part);
    }
    return presence.most == 1 ? "required" : fmt::format("at least {}", presence.least);
}

std::string attribute_row(const xml::Part& attribute) {
    const bool is_any = attribute.name == std::string_view(xml::any_name);
    return fmt::format("| | {} | {} | {} | {} |\n", is_any ? "any name" : fmt::format("`{}`", attribute.name),
                       type_in_words(attribute.type), presence_in_words(attribute), attribute.help);
}

// The rows below the head of a table are what it holds, so it need not name them.
std::string element_row(const xml::Part& element, bool names_children) {
    std::vector<std::string> held;
    if (element.type.kind != xml::Type::Kind::Nothing) {
        held.push_back(type_in_words(element.type));
    }
    for (const xml::Part* child : names_children ? children_of(element) : std::vector<const xml::Part*>()) {
        held.push_back(fmt::format("`<{}>`", child->name));
    }
    return fmt::format("| `<{}>`{} | | {} | {} | {} |\n", element.name,
                       element.presence.most > 1 ? " (repeatable)" : "", fmt::join(held, ", "),
                       presence_in_words(element), element.help);
}

std::string nested_row(xml::Part nested) {
    nested.help = "As at the top of the file.";
    return element_row(nested, false);
}

// Descriptions share parts by copying them.
std::string identity_of(const xml::Part& part) {
    return fmt::format("{}: {}", part.name, part.help);
}

class TableWriter {
public:
    TableWriter(const Texts& pages, const xml::Parts& roots)
        : top_(xml::element("", xml::required, "", roots)) {
        for (const auto& [path, page] : pages) {
            for (const std::string& line : pieces_of(page, '\n')) {
                std::ranges::copy(heads_named_by(line), std::inserter(heads_, heads_.end()));
            }
        }
    }

    std::string rewrite(const std::string& page) {
        std::string result;
        bool is_in_old_table = false;
        for (const std::string& line : pieces_of(page, '\n')) {
            if (is_in_old_table && line.starts_with('|')) {
                continue;
            }
            const std::vector<const xml::Part*> heads = heads_named_by(line);
            is_in_old_table = !heads.empty();
            result += line + '\n' + (heads.empty() ? "" : table_of(heads));
        }
        return result;
    }

    void check_all_are_listed() const {
        for (const xml::Part& root : top_.parts) {
            check_is_listed_whole(root);
        }
    }

private:
    [[nodiscard]] std::vector<const xml::Part*> heads_named_by(const std::string& line) const {
        constexpr std::string_view opening = "<!-- ./dev generate lists ";
        std::vector<const xml::Part*> heads;
        if (line.starts_with(opening)) {
            for (const std::string& path :
                 pieces_of(line.substr(opening.size(), line.find(" -->") - opening.size()), ' ')) {
                const xml::Part*& head = heads.emplace_back(&top_);
                for (const std::string& name : pieces_of(path, '/')) {
                    head = &head->child(name);
                }
            }
        }
        return heads;
    }

    std::string table_of(const std::vector<const xml::Part*>& heads) {
        std::string table =
            "| Element | Attribute | Value or contents | Default | Meaning |\n|---|---|---|---|---|\n";
        std::set<std::string> in_this_table;
        for (const xml::Part* head : heads) {
            table += rows_of(*head, in_this_table);
        }
        listed_.merge(in_this_table);
        return table;
    }

    std::string rows_of(const xml::Part& element, std::set<std::string>& in_this_table) const {
        if (!in_this_table.insert(identity_of(element)).second) {
            return "";
        }
        std::string rows = element_row(element, !heads_.contains(&element));
        for (const xml::Part* attribute : attributes_of(element)) {
            in_this_table.insert(identity_of(*attribute));
            rows += attribute_row(*attribute);
        }
        for (const xml::Part* child : children_of(element)) {
            if (child->is_nested) {
                rows += heads_.contains(&element) ? nested_row(*child) : "";
            } else {
                rows += heads_.contains(child) ? element_row(*child, false) : rows_of(*child, in_this_table);
            }
        }
        return rows;
    }

    void check_is_listed_whole(const xml::Part& element) const {
        for (const xml::Part& part : element.parts) {
            if (!part.is_nested && !listed_.contains(identity_of(part))) {
                throw std::runtime_error(
                    fmt::format("No table of the manual lists {} of <{}>", part.name, element.name));
            }
            check_is_listed_whole(part);
        }
    }

    xml::Part top_; // holds the roots
    std::set<const xml::Part*> heads_;
    std::set<std::string> listed_;
};

} // namespace

Texts with_tables(const Texts& pages, const xml::Parts& roots) {
    TableWriter writer(pages, roots);
    Texts rewritten;
    for (const auto& [path, page] : pages) {
        rewritten[path] = writer.rewrite(page);
    }
    writer.check_all_are_listed();
    return rewritten;
}

} // namespace ebertan::xml_reference
