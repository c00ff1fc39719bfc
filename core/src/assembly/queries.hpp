#pragma once

#include "assembly/content.hpp"
#include "definitions/place_query.hpp"

namespace ebertan::core {

// The files of `queries`. Each is read when it is first named, so a world pays only for those that it uses.
class Queries {
public:
    explicit Queries(const Content& content) : content_(content) {}

    // Throws InputError.
    const std::shared_ptr<const PlaceQuery>& named(const std::string& name, const Source& asker);

    // Gives the question its query, if it has only a name. Throws InputError or Nonsensical.
    void complete(PlaceQuestion& question);

    // Those that the world before a reload had read, and that are still there.
    void read_as(const Queries& earlier, Diagnostics& diagnostics);

private:
    [[nodiscard]] std::optional<std::string> objection_to_tag(const PlaceQuery& query) const;

    const Content& content_;
    std::map<std::string, std::shared_ptr<const PlaceQuery>> read_;
};

} // namespace ebertan::core
