#include "ide/ide-panel.h"

#include <glib/gi18n.h>

#include "base/util.h"
#include "ide/browser/browser.h"
#include "ide/debugger/debugger-page.h"
#include "ide/inspector/inspector.h"
#include "ide/playground/playground.h"

static const struct {
  const char *title;
  GType (*get_type) (void);
} kinds[LOAM_N_IDE_PAGES] = {
  [LOAM_IDE_PAGE_BROWSER] = { N_ ("Browser"), loam_browser_get_type },
  [LOAM_IDE_PAGE_INSPECTOR] = { N_ ("Inspector"), loam_inspector_get_type },
  [LOAM_IDE_PAGE_PLAYGROUND] = { N_ ("Playground"), loam_playground_page_get_type },
  [LOAM_IDE_PAGE_DEBUGGER] = { N_ ("Debugger"), loam_debugger_page_get_type },
};

/* Below this width, a tool and a card do not both fit side by side. */
#define NARROW_WIDTH 760
/* What the canvas keeps, whatever the user drags. */
#define MIN_CANVAS 96

struct _LoamIdePanel {
  GtkWidget parent_instance;
  GtkPaned *paned;
  GtkWidget *panel; /* NULL until it is first opened, like the next two. */
  GtkStack *stack;
  AdwBin *pages[LOAM_N_IDE_PAGES];
  LoamSession *session;
  gboolean is_open;
  gboolean is_divided; /* The divider has been placed for the present orientation. */
};

enum { PROP_OPEN = 1, PROP_CANVAS, N_PROPS };
static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (LoamIdePanel, loam_ide_panel, GTK_TYPE_WIDGET)

LoamIdePanel *
loam_ide_panel_of (gpointer widget)
{
  return LOAM_IDE_PANEL (gtk_widget_get_ancestor (widget, LOAM_TYPE_IDE_PANEL));
}

LoamIdePage *
loam_ide_panel_peek (LoamIdePanel *self, LoamIdePageKind kind)
{
  return self->panel ? LOAM_IDE_PAGE (adw_bin_get_child (self->pages[kind])) : NULL;
}

/* The panel */

static void
make_visible_tool (LoamIdePanel *self)
{
  for (guint kind = 0; kind < LOAM_N_IDE_PAGES; kind++)
    if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->pages[kind])
        && !loam_ide_panel_peek (self, kind)) {
      adw_bin_set_child (self->pages[kind], g_object_new (kinds[kind].get_type (), NULL));
      loam_ide_page_open (loam_ide_panel_peek (self, kind), self->session);
    }
}

/* Four words side by side are wider than a phone in some languages. */
static void
let_labels_shrink (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_END);
  LOAM_FOR_EACH_CHILD (child, widget)
    let_labels_shrink (child);
}

static void
make_panel (LoamIdePanel *self)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/ide/panel.ui");

  self->panel = loam_builder_get (builder, "panel");
  self->stack = loam_builder_get (builder, "stack");
  for (guint kind = 0; kind < LOAM_N_IDE_PAGES; kind++) {
    self->pages[kind] = ADW_BIN (adw_bin_new ());
    gtk_stack_add_titled (self->stack, GTK_WIDGET (self->pages[kind]), NULL, _ (kinds[kind].title));
  }
  let_labels_shrink (loam_builder_get (builder, "switcher"));
  gtk_paned_set_end_child (self->paned, self->panel);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (make_visible_tool),
                           self, G_CONNECT_SWAPPED);
}

static void
focus_visible_tool (LoamIdePanel *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);
  GtkWidget *tool = adw_bin_get_child (ADW_BIN (page));

  if (tool && !loam_widget_contains_focus (tool) && !gtk_widget_grab_focus (tool))
    gtk_widget_child_focus (tool, GTK_DIR_TAB_FORWARD);
}

static void
set_open (LoamIdePanel *self, gboolean open)
{
  if (open && !self->panel)
    make_panel (self);
  if (self->panel)
    gtk_widget_set_visible (self->panel, open);
  if (open) {
    make_visible_tool (self);
    focus_visible_tool (self);
  }
  if (open != self->is_open) {
    self->is_open = open;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OPEN]);
  }
}

LoamIdePage *
loam_ide_panel_present (LoamIdePanel *self, LoamIdePageKind kind)
{
  if (!self->panel)
    make_panel (self);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->pages[kind]));
  set_open (self, TRUE);
  return loam_ide_panel_peek (self, kind);
}

void
loam_ide_panel_set_needs_attention (LoamIdePanel *self, LoamIdePageKind kind,
                                    gboolean needs_attention)
{
  if (self->panel)
    gtk_stack_page_set_needs_attention (
        gtk_stack_get_page (self->stack, GTK_WIDGET (self->pages[kind])), needs_attention);
}

gboolean
loam_ide_panel_has_focus (LoamIdePanel *self)
{
  return self->is_open && loam_widget_contains_focus (self->panel);
}

/* The world */

void
loam_ide_panel_connect (LoamIdePanel *self, LoamSession *session)
{
  self->session = session;
}

static void
tell_each_tool (LoamIdePanel *self, void (*tell) (LoamIdePage *))
{
  for (guint kind = 0; kind < LOAM_N_IDE_PAGES; kind++)
    if (loam_ide_panel_peek (self, kind))
      tell (loam_ide_panel_peek (self, kind));
}

void
loam_ide_panel_note_change (LoamIdePanel *self)
{
  tell_each_tool (self, loam_ide_page_note_change);
}

void
loam_ide_panel_close (LoamIdePanel *self)
{
  if (self->panel)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  tell_each_tool (self, loam_ide_page_close);
  self->session = NULL;
}

/* Layout */

/* It asks for little, because the panel moves below the canvas when there is no room beside it. */
static void
loam_ide_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (LOAM_IDE_PANEL (widget)->paned), orientation, -1, NULL, natural,
                      NULL, NULL);
  *minimum = 0;
}

static void
divide (LoamIdePanel *self, int width, int height)
{
  GtkOrientable *paned = GTK_ORIENTABLE (self->paned);
  gboolean narrow = width < NARROW_WIDTH;
  GtkOrientation orientation = narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;

  if (self->is_divided && orientation == gtk_orientable_get_orientation (paned))
    return;
  gtk_orientable_set_orientation (paned, orientation);
  gtk_paned_set_position (self->paned, narrow ? height * 3 / 10 : width * 45 / 100);
  self->is_divided = TRUE;
}

static void
loam_ide_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LoamIdePanel *self = LOAM_IDE_PANEL (widget);
  GtkWidget *paned = GTK_WIDGET (self->paned);
  int least_width, least_height;

  if (self->is_open)
    divide (self, width, height);
  gtk_widget_measure (paned, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (paned, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (paned, width, MAX (height, least_height), -1, NULL);
}

static void
loam_ide_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, LOAM_IDE_PANEL (object)->is_open);
}

static void
loam_ide_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  LoamIdePanel *self = LOAM_IDE_PANEL (object);

  if (id == PROP_OPEN) {
    set_open (self, g_value_get_boolean (value));
    return;
  }
  gtk_paned_set_start_child (self->paned, g_value_get_object (value));
  gtk_widget_set_size_request (g_value_get_object (value), MIN_CANVAS, MIN_CANVAS);
}

static void
loam_ide_panel_dispose (GObject *object)
{
  LOAM_IDE_PANEL (object)->panel = NULL;
  loam_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (loam_ide_panel_parent_class)->dispose (object);
}

static void
loam_ide_panel_class_init (LoamIdePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = loam_ide_panel_get_property;
  object_class->set_property = loam_ide_panel_set_property;
  object_class->dispose = loam_ide_panel_dispose;
  GTK_WIDGET_CLASS (klass)->measure = loam_ide_panel_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = loam_ide_panel_size_allocate;
  properties[PROP_OPEN] =
      g_param_spec_boolean ("open", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_CANVAS] = g_param_spec_object ("canvas", NULL, NULL, GTK_TYPE_WIDGET,
                                                 G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
loam_ide_panel_init (LoamIdePanel *self)
{
  self->paned =
      g_object_new (GTK_TYPE_PANED, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->paned), GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
