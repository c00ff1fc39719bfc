include("${CMAKE_CURRENT_LIST_DIR}/EbertanTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/EbertanPlugin.cmake")
