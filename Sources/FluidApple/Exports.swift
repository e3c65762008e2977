@_exported import Fluid
