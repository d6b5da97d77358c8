import { library } from "@toolsense/dev/bundle";

export default library(import.meta.dirname);
