/* The part of the guard that is private to src/store. */
#pragma once

#include "store/guard.h"
#include "store/journal.h"

typedef struct LoamGuard LoamGuard;

LoamGuard *loam_guard_new (LoamStore *store); /* Watches the VM until it is freed. */
void loam_guard_free (LoamGuard *guard);
/* First in the transaction of a commit, which it may fail. */
void loam_guard_check (LoamGuard *guard, LoamJournal *journal, GArray *changes);
