/* What the files of the workspace share. */
#pragma once

#include "canvas/canvas.h"
#include "files/intake.h"
#include "history/history-panel.h"
#include "ide/ide-panel.h"
#include "loam-debug.h"
#include "shelf/shelf.h"
#include "spotlight/spotlight.h"
#include "window/find-bar.h"
#include "window/removal-banners.h"
#include "window/workspace.h"

struct _LoamWorkspace {
  AdwBin parent_instance;
  GtkWidget *safe_banner;
  GtkWidget *paused_banner;
  GtkLabel *paused_label;
  LoamRemovalBanners *removals;
  LoamFindBar *find_bar;
  LoamIdePanel *tools;
  GtkOverlay *overlay;
  GtkWidget *zoom_controls;
  GtkButton *zoom_level;
  GtkRevealer *sidebar;

  LoamSession *session; /* NULL once closed. */
  LoamBoard *board;
  LoamCanvas *canvas;
  LoamIntake *intake;
  GSimpleActionGroup *actions;
  LoamStack *running; /* To be shown once the delay is over; or NULL. */
  guint running_delay;

  /* Each is made when it is first needed, to keep the start quick. */
  GtkWidget *empty_page;
  GtkWidget *questions;
  GtkWidget *map;
  LoamSpotlight *spotlight;
  LoamHistoryPanel *history;
  LoamShelf *shelf;
};

/* workspace-arrange.c: the overview map, and keeping new cards tidy. */
void loam_workspace_follow_arrange_settings (LoamWorkspace *self);

/* workspace-changes.c: undo, redo and forgetting. */
void loam_workspace_add_change_actions (LoamWorkspace *self);
/* Tells how a command went, and drops the reference to the workspace that it held. */
void loam_workspace_report (gpointer data, GAsyncResult *result, const char *success,
                            const char *failure);

/* workspace-debugger.c */
void loam_workspace_add_debugger (LoamWorkspace *self);
void loam_workspace_forget_running (LoamWorkspace *self);

/* workspace-examples.c: the gallery. */
void loam_workspace_add_example_actions (LoamWorkspace *self);

/* workspace-sharing.c: export, Share and import. */
void loam_workspace_add_sharing_actions (LoamWorkspace *self);

/* workspace-ide.c: opening the browser and the other tools. */
void loam_workspace_add_ide_actions (LoamWorkspace *self);
