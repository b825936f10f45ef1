from dataclasses import dataclass


@dataclass
class Career:
    pass
