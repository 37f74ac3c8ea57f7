#pragma once

// For a language, which translates them all.

#include "protocol/language/phrases/analysis.hpp"
#include "protocol/language/phrases/boards.hpp"
#include "protocol/language/phrases/commands.hpp"
#include "protocol/language/phrases/common.hpp"
#include "protocol/language/phrases/course.hpp"
#include "protocol/language/phrases/endings.hpp"
#include "protocol/language/phrases/fen.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/language/phrases/formats.hpp"
#include "protocol/language/phrases/help.hpp"
#include "protocol/language/phrases/lessons.hpp"
#include "protocol/language/phrases/other_engines.hpp"
#include "protocol/language/phrases/page.hpp"
#include "protocol/language/phrases/play.hpp"
#include "protocol/language/phrases/queries.hpp"
#include "protocol/language/phrases/reach.hpp"
#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/session.hpp"
#include "protocol/language/phrases/tool.hpp"
