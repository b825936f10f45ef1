"""The browser that WebKitWebDriver starts: a bare window, run by the system's Python.

WebKitGTK's MiniBrowser cannot be as narrow as a phone, nor run a script ahead of a page's own.
This prints what the driver does not report, as lines of JSON.
"""

import json
import sys
import tempfile
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

OPTIONS = json.loads(sys.argv[1])
# WebKit prints nothing from the console of a private session, as one under a driver is.
OVERHEAR = """{
  const tell = (...news) => webkit.messageHandlers.tell.postMessage(JSON.stringify(news));
  for (const [name, kind] of [["log", "log"], ["warn", "warning"], ["error", "error"]]) {
    console[name] = (...words) => tell("console", kind, words.map(String).join(" "));
  }
  // The page may yet say that it has dealt with one.
  const uncaught = (event, text) => setTimeout(() => event.defaultPrevented || tell("error", text));
  addEventListener("error", (event) => uncaught(event, event.message));
  addEventListener("unhandledrejection", (event) => uncaught(event, String(event.reason)));
}"""


def tell(event, *about):
    print(json.dumps([event, *about]), flush=True)


def add_script(content, source):
    frames, when = WebKit2.UserContentInjectedFrames, WebKit2.UserScriptInjectionTime
    content.add_script(WebKit2.UserScript(source, frames.TOP_FRAME, when.START, None, None))


def listen(content, name, act):
    content.register_script_message_handler(name)
    signal = f"script-message-received::{name}"
    content.connect(signal, lambda _, message: act(message.get_js_value().to_string()))


def open_window(_session):
    content = WebKit2.UserContentManager()
    add_script(content, OVERHEAR)
    listen(content, "tell", lambda news: tell(*json.loads(news)))
    listen(content, "addInitScript", lambda source: add_script(content, source))
    view = WebKit2.WebView(
        web_context=context,
        user_content_manager=content,
        is_controlled_by_automation=True,
        settings=WebKit2.Settings(
            javascript_can_access_clipboard=OPTIONS["shares_clipboard"],
            enable_2d_canvas_acceleration=False,  # see docs/browser-tests.md
        ),
    )
    window = Gtk.Window(child=view, default_width=660, default_height=360)
    view.connect("close", lambda _: window.destroy())
    view.connect("resource-load-started", lambda _, __, asked: tell("request", asked.get_uri()))
    view.connect("web-process-terminated", lambda _, why: tell("error", why.value_nick))
    view.load_uri("about:blank")
    window.show_all()
    window.present()
    view.grab_focus()
    return view


def save(download, name):
    path = Path(tempfile.mkdtemp(dir=OPTIONS["folder"])) / name
    download.set_destination(path.as_uri())
    download.connect("finished", lambda _: tell("download", name, str(path)))
    return True


def begin(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("Deckhand's tests")
    session.set_application_info(about)
    session.connect("create-web-view", open_window)
    session.connect("will-close", Gtk.main_quit)


Gtk.Settings.get_default().props.gtk_enable_animations = not OPTIONS["keeps_still"]
context = WebKit2.WebContext.new_ephemeral()
context.get_website_data_manager().set_network_proxy_settings(
    WebKit2.NetworkProxyMode.CUSTOM,
    WebKit2.NetworkProxySettings(f"http://{OPTIONS['dead_end']}", ["127.0.0.1"]),
)
context.set_automation_allowed(True)
context.connect("automation-started", begin)
context.connect("download-started", lambda _, each: each.connect("decide-destination", save))
Gtk.main()
