#pragma once

#include "definitions/story.hpp"
#include "formats/xml/xml.hpp"

namespace ebertan::core {

// A story file's root. Whether its objects exist is the world's to say.
std::vector<StoryStateDefinition> read_story_states(const XmlElement& root);

// A scenario's <Story> and <TaskScript>, and the file that the first names.
StoryDefinition read_story(const XmlElement& scenario, const Files& files, Diagnostics& diagnostics);

} // namespace ebertan::core
