// Listing a world's plugins.
#include "api/handle.hpp"

using namespace ebertan::core;

namespace {

const Library& library_at(const Catalog& catalog, uint32_t index) {
    require_index(index, catalog.libraries().size(), "library");
    return *catalog.libraries()[index];
}

template <class Descriptor>
void list(const Catalog& catalog, const Offers& offers, std::vector<Descriptor> Offers::* kind,
          const char* noun, std::vector<ebt_offer_info>& listed) {
    for (const Descriptor& descriptor : offers.*kind) {
        ebt_offer_info& info = listed.emplace_back(ebt_offer_info{
            .kind = noun, .name = descriptor.name, .help = descriptor.help == nullptr ? "" : descriptor.help});
        if (const auto first = catalog.find(kind, descriptor.name); first && first->descriptor != &descriptor) {
            info.hidden_by = Catalog::id_of(*first->library).c_str();
        }
        if constexpr (std::is_same_v<Descriptor, ebt_behaviour>) {
            info.behaviour = &descriptor;
        } else if constexpr (std::is_same_v<Descriptor, ebt_function>) {
            info.kind = std::array{"query", "command", "lasting action"}.at(descriptor.kind);
            info.function = &descriptor;
        }
    }
}

std::vector<ebt_offer_info> offers_of(const Catalog& catalog, const Library& library) {
    std::vector<ebt_offer_info> listed;
    if (library.offers) {
        list(catalog, *library.offers, &Offers::behaviours, "behaviour", listed);
        list(catalog, *library.offers, &Offers::loaders, "loader", listed);
        list(catalog, *library.offers, &Offers::mover_hooks, "mover hooks", listed);
        list(catalog, *library.offers, &Offers::functions, "function", listed);
        list(catalog, *library.offers, &Offers::selectors, "selector", listed);
        list(catalog, *library.offers, &Offers::task_scripts, "task script", listed);
    }
    return listed;
}

const char* or_null(const std::string& text) {
    return text.empty() ? nullptr : text.c_str();
}

} // namespace

ebt_status ebt_world_library_count(const ebt_world* world, uint32_t* count) {
    return at_boundary(__func__, [&] {
        required(count, "count") = static_cast<uint32_t>(catalog_of(world).libraries().size());
    });
}

ebt_status ebt_world_library(const ebt_world* world, uint32_t library, ebt_library_info* info) {
    return at_boundary(__func__, [&] {
        const Library& found = library_at(catalog_of(world), library);
        answer(
            {
                .offer_count = static_cast<uint32_t>(offers_of(catalog_of(world), found).size()),
                .path = or_null(found.path),
                .refusal = or_null(found.refusal),
                .id = or_null(Catalog::id_of(found)),
                .version = found.offers ? found.offers->version.c_str() : nullptr,
            },
            info, "info");
    });
}

ebt_status ebt_world_offer(const ebt_world* world, uint32_t library, uint32_t offer, ebt_offer_info* info) {
    return at_boundary(__func__, [&] {
        const auto offers = offers_of(catalog_of(world), library_at(catalog_of(world), library));
        require_index(offer, offers.size(), "offer");
        answer(offers[offer], info, "info");
    });
}
