CREATE SCHEMA "underfoot";
--> statement-breakpoint
CREATE TABLE "underfoot"."players" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"guest" boolean NOT NULL,
	"username" text,
	"display_name" text,
	"avatar" text,
	"role" text DEFAULT 'player' NOT NULL,
	"banned" boolean DEFAULT false NOT NULL,
	"unranked" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"player_id" uuid NOT NULL,
	"credential_hash" "bytea" NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sessions_credential_hash_unique" UNIQUE("credential_hash")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."boards" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"attempt" integer NOT NULL,
	"revision" integer NOT NULL,
	"write_id" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"elapsed_ms" integer NOT NULL,
	"log" text NOT NULL,
	"status" text NOT NULL,
	"mines" "bytea" NOT NULL,
	"revealed" "bytea" NOT NULL,
	"flagged" "bytea" NOT NULL,
	"flag_count" integer NOT NULL,
	"revealed_count" integer NOT NULL,
	"first_cell" integer,
	"hit_cell" integer,
	CONSTRAINT "boards_player_id_week_id_tile_pk" PRIMARY KEY("player_id","week_id","tile"),
	CONSTRAINT "boards_status" CHECK ("underfoot"."boards"."status" in ('active', 'won', 'lost'))
);
--> statement-breakpoint
CREATE TABLE "underfoot"."maps" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"built_in_id" text,
	"position" integer NOT NULL,
	"map" jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone,
	CONSTRAINT "maps_built_in_id_unique" UNIQUE("built_in_id")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."standings" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"points" integer NOT NULL,
	"tiles_lit" integer NOT NULL,
	CONSTRAINT "standings_player_id_week_id_pk" PRIMARY KEY("player_id","week_id")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."weeks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"number" integer NOT NULL,
	"map_id" uuid,
	"map" jsonb NOT NULL,
	"tiers" jsonb NOT NULL,
	"seed" text NOT NULL,
	"generator_version" smallint NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	CONSTRAINT "weeks_number_unique" UNIQUE("number"),
	CONSTRAINT "weeks_in_order" CHECK ("underfoot"."weeks"."starts_at" <= "underfoot"."weeks"."ends_at")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."wins" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"tier" smallint NOT NULL,
	"points" integer NOT NULL,
	"attempt" integer NOT NULL,
	"elapsed_ms" integer NOT NULL,
	"three_bv" integer NOT NULL,
	"recordable" boolean NOT NULL,
	"won_at" timestamp with time zone NOT NULL,
	CONSTRAINT "wins_player_id_week_id_tile_pk" PRIMARY KEY("player_id","week_id","tile")
);
--> statement-breakpoint
ALTER TABLE "underfoot"."sessions" ADD CONSTRAINT "sessions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."boards" ADD CONSTRAINT "boards_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."boards" ADD CONSTRAINT "boards_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."standings" ADD CONSTRAINT "standings_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."standings" ADD CONSTRAINT "standings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."weeks" ADD CONSTRAINT "weeks_map_id_maps_id_fk" FOREIGN KEY ("map_id") REFERENCES "underfoot"."maps"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."wins" ADD CONSTRAINT "wins_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."wins" ADD CONSTRAINT "wins_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_player" ON "underfoot"."sessions" USING btree ("player_id");