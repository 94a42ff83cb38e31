perennial_library(perennial_engine core play)
target_link_libraries(perennial_engine
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE PkgConfig::utf8proc)
