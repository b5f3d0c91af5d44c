from .folders import Report as Report
from .folders import annotate_folder as annotate_folder
from .workers import cluster as cluster
from .workers import processes as processes
