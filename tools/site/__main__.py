import argparse
import sys
from pathlib import Path

from tools.commands import Failure, tell
from tools.site import relays
from tools.site.folder import check_folder, write_site
from tools.site.preview import site_address
from tools.site.release import site_files

parser = argparse.ArgumentParser("run.py site", description="Writes the whole static site into a folder.")
parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new or empty one, or one with an earlier site")
parser.add_argument(
    "--url", type=site_address, metavar="ADDRESS", help="where it will be published, for a chat's preview"
)
parser.add_argument(
    "--relay",
    action="append",
    metavar="ADDRESS",
    help="a relay for games by invitation, instead of the built-in list; repeat it, or say none for links alone",
)
options = parser.parse_args()
folder = options.folder
try:
    check_folder(folder)
    write_site(folder, site_files(relays.chosen(options.relay), options.url))
except (Failure, OSError) as error:
    sys.exit(f"run.py: {error}")
tell(f"The site is in {folder}. Any static file server can serve it, such as: python3 -m http.server -d {folder}")
