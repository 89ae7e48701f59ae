/* Which cards hold some objects among their own data. */
#pragma once

#include "store/store.h"

/* Of gint64: the cards on the canvas that reach one of the objects (of gint64) without going
 * through another card. Cards themselves do not count as such objects, and neither do literals. */
GArray *loam_store_list_holders (LoamStore *store, GArray *objects, GError **error);
