/* Runs a world's routines: the cards of AgentAutomation. On the world's thread.
 *
 * Schedules are followed in a world with LOAM_WORLD_TIMERS, on one alarm for them all. Elsewhere a
 * routine runs only when it is asked to. docs/guide/routines.md has the rules. */
#pragma once

#include "access/broker.h"
#include "routines/run-log.h"
#include "world/world.h"

typedef struct LoamRoutines LoamRoutines;

/* Settles the runs that a crash cut short. */
LoamRoutines *loam_routines_new (LoamWorld *world);
/* Rolls back the runs under way, and records them as interrupted. */
void loam_routines_free (LoamRoutines *routines);

/* For the broker, with the routines as its data. */
extern const LoamBrokerObserver loam_routines_broker_observer;

/* A blank one for a card that is no routine. */
LoamRoutineState loam_routines_get_state (LoamRoutines *routines, gint64 card);

/* Each is an action of the user's, for the routines among the cards (of gint64). */
void loam_routines_set_paused (LoamRoutines *routines, GArray *cards, gboolean paused);
void loam_routines_run_now (LoamRoutines *routines, gint64 card);

typedef struct {
  void (*recorded) (gint64 card, const LoamRunEntry *entry, gpointer data);
  void (*caught_up) (gpointer data); /* Once, after loam_routines_run_due(). */
} LoamRoutinesListener;

/* There is one at most, and NULL removes it. It may run Smalltalk. */
void loam_routines_set_listener (LoamRoutines *routines, const LoamRoutinesListener *listener,
                                 gpointer data);
/* Runs what is due now, and what that sets off, from the main loop; nothing in a safe world. */
void loam_routines_run_due (LoamRoutines *routines);
/* Starts no more runs, and ends those under way as freeing does. */
void loam_routines_stop (LoamRoutines *routines);

/* For after st_clock_set(). The system tells of its own clock by itself. */
void loam_routines_note_clock (LoamRoutines *routines);
