#include "formats/maps/channel_picker.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Grey comes from the finest of the three colours.
size_t place_in_pixel(Channel channel, const Pixel& largest) {
    if (channel == Channel::Grey) {
        return static_cast<size_t>(std::max_element(largest.begin(), largest.begin() + 3) - largest.begin());
    }
    return static_cast<size_t>(channel) - static_cast<size_t>(Channel::Red);
}

std::string_view name_of_channel(const MapFile& file) {
    return channel_names[static_cast<size_t>(file.options.channel)];
}

} // namespace

ChannelPicker::ChannelPicker(const MapFile& file, const Pixel& largest)
    : file_(&file), largest_(largest), picked_(place_in_pixel(file.options.channel, largest)) {
    if (largest_[picked_] == 0) {
        throw InputError({file.name}, fmt::format("this picture has no {} channel", name_of_channel(file)));
    }
}

std::string ChannelPicker::description() const {
    return fmt::format("{}-bit {}", std::popcount(largest_[picked_]), name_of_channel(*file_));
}

float ChannelPicker::sample(const Pixel& pixel, Cell at) const {
    if (file_->options.channel == Channel::Grey &&
        !(agrees(pixel, 0) && agrees(pixel, 1) && agrees(pixel, 2))) {
        throw InputError({file_->name},
                         fmt::format("this is a colour picture, not a height map: the pixel at ({}, {}) is not "
                                     R"(grey; if one channel holds the heights, choose it with channel="red" )"
                                     "in <Map> or --channel red (or green, blue or alpha)",
                                     at.x, at.z));
    }
    return static_cast<float>(pixel[picked_]);
}

float ChannelPicker::sample(std::span<const Pixel> palette, uint32_t index, Cell at) const {
    if (index >= palette.size()) {
        throw InputError(
            {file_->name},
            fmt::format("the picture is damaged: the pixel at ({}, {}) is colour {} of a palette of {}", at.x,
                        at.z, index, palette.size()));
    }
    return sample(palette[index], at);
}

// A channel with fewer bits, as in 5-6-5, can only be within one of its own steps.
bool ChannelPicker::agrees(const Pixel& pixel, size_t channel) const {
    if (largest_[channel] == largest_[picked_]) {
        return pixel[channel] == pixel[picked_];
    }
    const int64_t step = largest_[picked_];
    return std::abs(pixel[channel] * step - int64_t{pixel[picked_]} * largest_[channel]) <= step;
}

} // namespace ebertan::core
