/* Reports when an open world's file is moved, replaced or deleted, and moves its grants with it.
 *
 * The store checks the file around each write. For a world that stays open, this also makes it
 * check whenever the file or its folder changes, so that an idle world notices too. */
#pragma once

#include "access/broker.h"
#include "store/store.h"

typedef struct LoamFileWatch LoamFileWatch;
typedef void (*LoamFileNewsFunc) (const LoamFileNews *news, gpointer data);

LoamFileWatch *loam_file_watch_new (LoamWorld *world, LoamBroker *broker);
void loam_file_watch_free (LoamFileWatch *watch);

/* News waits while there is no function. */
void loam_file_watch_set_func (LoamFileWatch *watch, LoamFileNewsFunc func, gpointer data);
void loam_file_watch_look (LoamFileWatch *watch); /* Passes on all news now. */
