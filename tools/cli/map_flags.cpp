#include "map_flags.hpp"

#include <ebertan/ebertan.hpp>

#include <algorithm>

namespace ebertan::cli {
namespace {

// In the order of EBT_CHANNEL_*.
std::vector<std::string> channel_words() {
    return {"grey", "red", "green", "blue", "alpha"};
}

// In the order of EBT_SAMPLE_*, from 1.
std::vector<std::string> sample_type_words() {
    return {"unsigned", "signed", "float"};
}

} // namespace

std::vector<Option> MapFlags::after(std::vector<Option> others) {
    others.insert(
        others.end(),
        {choice_option("--channel", channel_words(), channel_,
                       "The channel of a picture that holds the heights"),
         number_option("--raw-width", width_, 1, UINT32_MAX, "The width of a raw file that is not square"),
         number_option("--raw-depth", depth_, 1, UINT32_MAX, "The number of rows in such a file"),
         choice_option("--raw-bits", {"8", "16", "32", "64"}, bits_, "The size of a raw file's samples"),
         choice_option("--raw-byte-order", {"little", "big"}, byte_order_,
                       "The byte order, for 16 bits or more; little by default"),
         choice_option("--raw-type", sample_type_words(), type_,
                       "The sample type; unsigned by default, and float from 32 bits")});
    return others;
}

ebt_map_options MapFlags::options() const {
    const std::vector<std::string> channels = channel_words();
    auto options = defaults<ebt_map_options>();
    options.channel =
        static_cast<uint32_t>(std::ranges::find(channels, channel_.value_or("grey")) - channels.begin());
    options.width = static_cast<uint32_t>(width_.value_or(0));
    options.depth = static_cast<uint32_t>(depth_.value_or(0));
    options.bits = number_in<uint32_t>(bits_.value_or("")).value_or(0);
    if (byte_order_) {
        options.byte_order = byte_order_ == "big" ? EBT_BYTE_ORDER_BIG : EBT_BYTE_ORDER_LITTLE;
    }
    if (const std::vector<std::string> types = sample_type_words(); type_) {
        options.sample_type = static_cast<uint32_t>(std::ranges::find(types, *type_) - types.begin()) + 1;
    }
    return options;
}

void MapFlags::refuse_for_scenario() const {
    if (channel_ || width_ || depth_ || bits_ || byte_order_ || type_) {
        throw UsageError("--channel and the --raw flags are for a map file; a scenario's <Map> gives its own");
    }
}

} // namespace ebertan::cli
