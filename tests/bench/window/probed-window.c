/* Loam's own window with a stopwatch on its frame clock. It takes Loam's arguments, and does what
 * $LOAM_PROBE says once the canvas has come to rest: "start" (nothing), "actual-size", "camera",
 * "groups", "press", "change" or "scroll". Then it prints "ready" and stays open. */
#include <math.h>

#include "app/application.h"
#include "canvas/canvas-private.h"
#include "probe.h"

#define FRAMES 200
#define PRESSES 40

static GtkWidget *window;
static guint n_painted;
static double frame_began, frame_began_cpu;
static GArray *wall_times, *cpu_times;

static GtkWidget *
find_widget (GtkWidget *widget, GType type, const char *label)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
      && (!label || g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), label)))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = find_widget (child, type, label);

    if (found)
      return found;
  }
  return NULL;
}

static void
start_stopwatch (void)
{
  frame_began = probe_clock (CLOCK_MONOTONIC);
  frame_began_cpu = probe_clock (CLOCK_THREAD_CPUTIME_ID);
}

static void
record (double began, double began_cpu, clockid_t cpu_clock)
{
  double wall = probe_clock (CLOCK_MONOTONIC) - began, cpu = probe_clock (cpu_clock) - began_cpu;

  g_array_append_val (wall_times, wall);
  g_array_append_val (cpu_times, cpu);
}

static void
count_frame (void)
{
  n_painted++;
}

static void
wait_for_frame (void)
{
  for (guint before = n_painted; n_painted == before;)
    g_main_context_iteration (NULL, TRUE);
}

static void
time_frame (void)
{
  wait_for_frame ();
  record (frame_began, frame_began_cpu, CLOCK_THREAD_CPUTIME_ID);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(double *) a > *(double *) b) - (*(double *) a < *(double *) b);
}

static void
report_times (const char *name, const char *clock, GArray *times)
{
  g_array_sort (times, compare_times);
  g_print ("%s-%s-median %.2f\n%s-%s-p95 %.2f\n%s-%s-most %.2f\n", name, clock,
           g_array_index (times, double, times->len / 2), name, clock,
           g_array_index (times, double, times->len * 95 / 100), name, clock,
           g_array_index (times, double, times->len - 1));
  g_array_set_size (times, 0);
}

static void
report (const char *name)
{
  report_times (name, "wall", wall_times);
  report_times (name, "cpu", cpu_times);
}

static gboolean
has_all_pictures (LoamCanvas *canvas)
{
  g_autoptr (GPtrArray) pictured = loam_canvas_list_pictured (canvas);

  for (guint i = 0; i < pictured->len; i++)
    if (!((LoamItem *) pictured->pdata[i])->picture)
      return FALSE;
  return canvas->shown->len == 0;
}

static gboolean
has_all_widgets (LoamCanvas *canvas)
{
  GPtrArray *items = loam_board_get_items (canvas->board);
  LoamRect viewport = loam_canvas_get_viewport (canvas);

  for (guint i = 0; i < items->len; i++)
    if (loam_rect_intersects (&((LoamItem *) items->pdata[i])->rect, &viewport)
        && !loam_item_is_shown (items->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_at_rest (LoamCanvas *canvas)
{
  return canvas->sync_tick == 0
         && (canvas->camera.zoom < LOAM_ZOOM_READABLE ? has_all_pictures (canvas)
                                                      : has_all_widgets (canvas));
}

/* Times the frames on the way, for a caller that cares to report them. */
static void
come_to_rest (LoamCanvas *canvas)
{
  while (!is_at_rest (canvas))
    time_frame ();
}

static void
forget_times (void)
{
  g_array_set_size (wall_times, 0);
  g_array_set_size (cpu_times, 0);
}

static LoamCamera
centre_camera (LoamCanvas *canvas, double zoom)
{
  LoamRect bounds;
  LoamPoint centre;
  LoamCamera camera;

  loam_board_get_bounds (canvas->board, NULL, &bounds);
  centre = loam_rect_center (&bounds);
  camera = (LoamCamera){ centre.x - canvas->width / zoom / 2, centre.y - canvas->height / zoom / 2,
                         zoom };
  loam_canvas_set_camera (canvas, &camera);
  forget_times ();
  come_to_rest (canvas);
  return camera;
}

/* A brisk drag of 600 pixels a second. Far out it turns, so as to stay among the cards. */
static void
time_pan (LoamCanvas *canvas, double zoom)
{
  g_autofree char *name = g_strdup_printf ("pan-%.0f%%", zoom * 100);
  LoamCamera camera = centre_camera (canvas, zoom);

  forget_times ();
  for (int i = 0; i < FRAMES; i++) {
    double angle = .5 + i * .005 / zoom;

    camera.x += 10 * cos (angle) / zoom;
    camera.y += 10 * sin (angle) / zoom;
    loam_canvas_set_camera (canvas, &camera);
    time_frame ();
  }
  report (name);
}

/* From a jump until every card in view has its picture, with none to start from. */
static void
time_pictures (LoamCanvas *canvas, double zoom)
{
  g_autofree char *name = g_strdup_printf ("take-%.0f%%", zoom * 100);
  double began = probe_clock (CLOCK_MONOTONIC);

  loam_canvas_forget_pictures (canvas);
  centre_camera (canvas, zoom);
  g_print ("%s-total %.0f\n", name, probe_clock (CLOCK_MONOTONIC) - began);
  report (name);
}

/* Out and in again, as in a pinch. */
static void
time_zoom (LoamCanvas *canvas, const char *name, double nearest, double farthest, int n_frames)
{
  LoamCamera camera = centre_camera (canvas, nearest);

  forget_times ();
  for (int i = 1; i <= 2 * n_frames; i++) {
    double depth = (double) MIN (i, 2 * n_frames - i) / n_frames;

    camera = loam_camera_zoom_about (&camera, nearest * pow (farthest / nearest, depth),
                                     canvas->width / 2.0, canvas->height / 2.0);
    loam_canvas_set_camera (canvas, &camera);
    time_frame ();
  }
  report (name);
}

/* These cards are widgets down to 60 %, then pictures down to 12 %, and then tiles. */
static void
time_camera (LoamCanvas *canvas)
{
  static const double zooms[] = { 2,   1,  .75, LOAM_ZOOM_READABLE, .55, .4, .25, .15,
                                  .12, .1, .05, LOAM_ZOOM_MIN };

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    time_pan (canvas, zooms[i]);
  time_pictures (canvas, .4);
  time_pictures (canvas, .15);
  time_zoom (canvas, "zoom-cards", LOAM_ZOOM_MAX, LOAM_ZOOM_READABLE, FRAMES / 2);
  time_zoom (canvas, "zoom-pictures", .59, .12, FRAMES / 2);
  time_zoom (canvas, "zoom-tiles", .11, LOAM_ZOOM_MIN, FRAMES / 2);
  time_zoom (canvas, "zoom-all", LOAM_ZOOM_MAX, LOAM_ZOOM_MIN, FRAMES);
}

/* With the overview map, and the wires of a card in the middle. */
static void
time_camera_with_wires (LoamCanvas *canvas)
{
  centre_camera (canvas, 1);
  loam_board_select_only (canvas->board, canvas->shown->pdata[canvas->shown->len * 2 / 3]);
  while (!gtk_widget_get_visible (GTK_WIDGET (canvas->wires)))
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_activate_action (GTK_WIDGET (canvas), "world.show-map", NULL);
  time_camera (canvas);
  gtk_widget_activate_action (GTK_WIDGET (canvas), "world.show-map", NULL);
  g_settings_sync ();
}

/* From the click to the end of the frame that shows the new number, with both threads' work. */
static void
time_presses (LoamCanvas *canvas, double zoom)
{
  GtkWidget *frame, *button, *count;

  centre_camera (canvas, zoom);
  forget_times ();
  g_print ("cards-on-screen %u\n", canvas->shown->len);
  frame = ((LoamItem *) canvas->shown->pdata[canvas->shown->len / 2])->frame;
  button = gtk_widget_get_ancestor (find_widget (frame, GTK_TYPE_LABEL, "+"), GTK_TYPE_BUTTON);
  count = find_widget (frame, GTK_TYPE_LABEL, "0");
  for (int i = 1; i <= PRESSES; i++) {
    g_autofree char *number = g_strdup_printf ("%d", i);
    double began = probe_clock (CLOCK_MONOTONIC), cpu = probe_clock (CLOCK_PROCESS_CPUTIME_ID);

    g_signal_emit_by_name (button, "clicked");
    while (!g_str_equal (gtk_label_get_text (GTK_LABEL (count)), number))
      g_main_context_iteration (NULL, TRUE);
    wait_for_frame ();
    record (began, cpu, CLOCK_PROCESS_CPUTIME_ID);
    g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  }
  report ("press");
}

static void
time_scroll (LoamCanvas *canvas)
{
  GtkWidget *scroller = find_widget (GTK_WIDGET (canvas), GTK_TYPE_SCROLLED_WINDOW, NULL);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  forget_times ();
  for (int i = 0; i < 2 * FRAMES; i++) {
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + 40);
    gtk_widget_queue_draw (scroller);
    time_frame ();
  }
  report ("scroll");
}

/* The first frame that counts is the first with the world's cards in it. */
static LoamCanvas *
wait_for_cards (void)
{
  LoamCanvas *canvas;

  do
    wait_for_frame ();
  while (!(canvas = (LoamCanvas *) find_widget (window, LOAM_TYPE_CANVAS, NULL))
         || loam_board_get_items (canvas->board)->len == 0);
  return canvas;
}

static void
run_probe (GtkApplication *application)
{
  const char *probe = g_getenv ("LOAM_PROBE");
  GdkFrameClock *clock;
  LoamCanvas *canvas;

  window = gtk_application_get_windows (application)->data;
  clock = gtk_widget_get_frame_clock (window);
  g_signal_connect (clock, "before-paint", start_stopwatch, NULL);
  g_signal_connect (clock, "after-paint", count_frame, NULL);
  canvas = wait_for_cards ();
  probe_report_first_frame ();
  come_to_rest (canvas);
  g_print ("complete-at %.3f\n", probe_clock (CLOCK_MONOTONIC));
  if (g_strcmp0 (probe, "actual-size") == 0)
    centre_camera (canvas, 1);
  else if (g_strcmp0 (probe, "camera") == 0)
    time_camera (canvas);
  else if (g_strcmp0 (probe, "groups") == 0)
    time_camera_with_wires (canvas);
  else if (g_strcmp0 (probe, "press") == 0)
    time_presses (canvas, LOAM_ZOOM_READABLE);
  else if (g_strcmp0 (probe, "change") == 0)
    time_presses (canvas, 1);
  else if (g_strcmp0 (probe, "scroll") == 0)
    time_scroll (canvas);
  g_print ("ready 1\n");
}

int
main (int argc, char **argv)
{
  g_autoptr (LoamApplication) application = loam_application_new ();

  wall_times = g_array_new (FALSE, FALSE, sizeof (double));
  cpu_times = g_array_new (FALSE, FALSE, sizeof (double));
  g_signal_connect_after (application, "activate", G_CALLBACK (run_probe), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
