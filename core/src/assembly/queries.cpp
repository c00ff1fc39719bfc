#include "assembly/queries.hpp"

#include "formats/scenario/query_reader.hpp"

namespace ebertan::core {

std::optional<std::string> Queries::objection_to_tag(const PlaceQuery& query) const {
    return query.layout.tag.empty()
               ? std::nullopt
               : content_.scenario.known_names.objection_to(name_kinds::tag, query.layout.tag);
}

const std::shared_ptr<const PlaceQuery>& Queries::named(const std::string& name, const Source& asker) {
    if (const auto known = read_.find(name); known != read_.end()) {
        return known->second;
    }
    if (const auto objection = content_.scenario.known_names.objection_to(name_kinds::query, name)) {
        throw InputError(asker, *objection);
    }
    const Files& files = content_.files;
    Diagnostics diagnostics;
    PlaceQuery query = read_place_query(files.find(Files::query_folder, name, Files::xml_extension, asker),
                                        files, asker, diagnostics);
    if (const auto objection = objection_to_tag(query)) {
        diagnostics.error(query.tag_source, *objection);
    }
    diagnostics.conclude(content_.log);
    return read_[name] = std::make_shared<const PlaceQuery>(std::move(query));
}

void Queries::complete(PlaceQuestion& question) {
    if (!question.query) {
        question.query = named(question.name, {});
    } else if (const auto objection = objection_to_tag(*question.query)) {
        throw Nonsensical(*objection);
    }
}

void Queries::read_as(const Queries& earlier, Diagnostics& diagnostics) {
    for (const auto& entry : earlier.read_) {
        if (content_.scenario.known_names.of(name_kinds::query).find(entry.first) != 0) {
            diagnostics.attempt([&] { named(entry.first, {}); });
        }
    }
}

} // namespace ebertan::core
