#include "command/studio.hpp"

namespace ebertan::studio {

void serve(const StudioRequest& /*request*/) {
    throw std::runtime_error("this build has no studio: " EBERTAN_WHY_NO_STUDIO);
}

} // namespace ebertan::studio
