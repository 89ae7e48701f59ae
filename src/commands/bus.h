/* Commands for a world that a window has open, passed over the session bus.
 *
 * The window owns a name that is made from the world's path. Anyone on the bus may ask it to
 * present itself; it adds files and searches too, but runs other commands only while the user
 * allows clients. */
#pragma once

#include "commands/invocation.h"
#include "loam-activation.h"

/* The session bus, if there is one. It never starts one. */
GDBusConnection *loam_bus_connect (GError **error);

/* Answers FALSE, having done nothing, unless a window has that world open. Otherwise all output and
 * the exit status have reached the terminal when it returns. */
gboolean loam_bus_pass_on (const char *path, const LoamArguments *arguments,
                           const LoamTerminal *terminal, gpointer data);

/* For a search, which a window answers from its index. Answers FALSE, having written nothing,
 * unless a window has that world open and answers soon. */
gboolean loam_bus_try_search (const char *path, const LoamArguments *arguments,
                              const LoamTerminal *terminal, gpointer data);

/* For a long-running command that should give its world up to a window: the cancellable is
 * cancelled when a window wants that world. This lasts as long as the process. */
void loam_bus_yield_to_windows (const char *path, GCancellable *cancellable);
/* For a window that finds its world in use: asks such a command to leave. Answers FALSE if waiting
 * is of no use, because another window has the world. */
gboolean loam_bus_claim (const char *path);

typedef struct LoamBusService LoamBusService;

typedef void (*LoamPresentFunc) (const LoamActivation *activation, gpointer data);

/* On the world's thread. Without a session bus it does nothing. */
LoamBusService *loam_bus_service_new (LoamRuntime *runtime, LoamPresentFunc present, gpointer data);
/* Cancels the commands under way, and runs the main context until they have ended. */
void loam_bus_service_free (LoamBusService *service);
void loam_bus_service_follow_world (LoamBusService *service); /* Its file has a new path. */
void loam_bus_service_allow_clients (LoamBusService *service, gboolean allow);
/* While the world is paused in the debugger, commands are refused instead of left waiting. */
void loam_bus_service_set_paused (LoamBusService *service, gboolean paused);
