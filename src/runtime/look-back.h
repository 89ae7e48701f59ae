/* Drawing a card as it once was. */
#pragma once

#include "runtime/runtime.h"

/* A snapshot, with its view, of the card just before an entry of History or, with 0, of the card in
 * the Trash. It is rendered in a trial in a world of its own, which is gone when this returns, so
 * no load starts and nothing can change. Long lists bring all the rows that a headless view does.
 */
LoamCard *loam_runtime_look_back (LoamRuntime *runtime, gint64 card, guint64 entry, GError **error);

/* A card of a runtime that serves no window, such as the past's, rendered in a trial. */
LoamCard *loam_runtime_take_snapshot (LoamRuntime *runtime, gint64 id);
